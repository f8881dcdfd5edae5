// Linked into a student's program, so that the checker can run it thousands of times a second with chance fixed.
// Before main starts, this becomes a fork server: each request runs main in a fresh child process.
//
// A request is a line "SEED LINE_COUNT DRAW...", and then that many lines to type. The child's output is reported
// once at the start and once after each line, as TEXT NUL STATE NUL, for as long as STATE is "waiting".
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const uint64_t SECOND = 1000000000;
static const long MAX_MEMORY = 256L << 20, MAX_OUTPUT = 64 << 10, MAX_FILE = 1 << 20, MAX_POLLS = 10000, MAX_IDLE_POLLS = 500;

// ---- Chance. The clock, the process id and random_device all follow from the seed.

static uint32_t seed, deviceCalls;
static uint64_t nanoseconds;
// The rest of the request's first line: values that rand and random_device give before any others.
static char *draws = (char *)"";

static uint32_t drawOr(uint32_t natural) {
	char *start = draws;
	uint32_t forced = strtoul(start, &draws, 10);
	return draws == start ? natural : forced;
}

static uint32_t device() {
	uint32_t value = (seed + ++deviceCalls * 0x9e3779b9) * 0x85ebca6b;
	value = (value ^ value >> 13) * 0xc2b2ae35;
	return drawOr(value ^ value >> 16);
}

// Each reading of the clock moves it on a little, so that a loop which waits for the next second ends.
static timespec now() {
	uint64_t time = nanoseconds;
	nanoseconds += SECOND / 1000;
	return {(time_t)(time / SECOND), (long)(time % SECOND)};
}

static int skip(uint64_t time) { return nanoseconds += time, 0; }

// Defines a function that the linker takes in place of the library's.
#define REPLACE(symbol, declaration) declaration asm(symbol) __attribute__((weak)); declaration

REPLACE("rand", int fixedRand()) { return drawOr(random()); }
REPLACE("srand", void fixedSrand(unsigned value)) { srandom(value); }
REPLACE("_ZNSt13random_device9_M_getvalEv", unsigned fixedGnuDevice()) { return device(); }
REPLACE("_ZNSt3__113random_deviceclEv", unsigned fixedLlvmDevice()) { return device(); }
REPLACE("getpid", pid_t fixedPid()) { return seed % 30011 + 2; }
REPLACE("clock", clock_t fixedClock()) { return now(), nanoseconds / 1000 - seed * (SECOND / 1000); }
REPLACE("clock_gettime", int fixedClockTime(clockid_t, timespec *out)) { return *out = now(), 0; }
REPLACE("time", time_t fixedTime(time_t *out)) { return out ? *out = now().tv_sec : now().tv_sec; }
REPLACE("gettimeofday", int fixedTimeOfDay(timeval *out, void *)) {
	timespec time = now();
	return *out = {time.tv_sec, time.tv_nsec / 1000}, 0;
}

// Pauses take no time, and shell commands such as "clear" or "pause" do nothing.
REPLACE("sleep", unsigned noSleep(unsigned time)) { return skip(time * SECOND); }
REPLACE("usleep", int noUsleep(unsigned time)) { return skip(time * 1000ULL); }
REPLACE("nanosleep", int noNanosleep(const timespec *time, timespec *)) { return skip(time->tv_sec * SECOND + time->tv_nsec); }
REPLACE("system", int noSystem(const char *)) { return 0; }

// The program is linked with --wrap=fork, so that only the server can fork.
extern "C" pid_t __real_fork();
extern "C" pid_t __wrap_fork() { return errno = EAGAIN, -1; }

// ---- The child

// Prints the stack's addresses after a byte 1, for addr2line. A caller's address is moved back into its call.
static void onCrash(int signal) {
	void *frames[48];
	int count = backtrace(frames, 48);
	dprintf(2, "\1%s\n", strsignal(signal));
	for (int index = 2; index < count; index++) dprintf(2, "%p ", (char *)frames[index] - (index > 2));
	kill(0, SIGKILL);
}

static void limit(int resource, rlim_t most) {
	rlimit both = {most, most};
	setrlimit((decltype(RLIMIT_CORE))resource, &both);
}

static void becomeChild(int input, int output) {
	setpgid(0, 0);
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	dup2(input, 0), dup2(output, 1), dup2(output, 2);
	limit(RLIMIT_FSIZE, MAX_FILE), limit(RLIMIT_NPROC, 0);
	// The low 32 bits equal the seed, so an engine seeded in nanoseconds starts like one seeded in seconds.
	nanoseconds = seed * SECOND + (uint32_t)(seed - seed * SECOND) * (*draws == ' ');
	// A stack of its own lets the handler run after endless recursion.
	static char stack[1 << 17];
	stack_t alternate = {stack, 0, sizeof stack};
	sigaltstack(&alternate, nullptr);
	struct sigaction action = {};
	action.sa_handler = onCrash, action.sa_flags = SA_ONSTACK;
	const int fatal[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
	for (int signal : fatal) sigaction(signal, &action, nullptr);
}

// ---- The server

static char text[MAX_OUTPUT];
static long length;

// The server and its child take turns. That is quicker on one core than across two, above all on a busy machine.
static void stayOnThisCore() {
	cpu_set_t core;
	CPU_ZERO(&core);
	CPU_SET(sched_getcpu(), &core);
	sched_setaffinity(0, sizeof core, &core);
}

// Collects output until the child blocks on its input, ends or passes a limit. Returns its state.
static const char *watch(pid_t child, int status, int input, int output) {
	// A program that keeps hanging gets less time, or its checks would take minutes.
	static int timeouts;
	const long maxTicks = sysconf(_SC_CLK_TCK) / (timeouts < 2 ? 2 : 20);
	const char *fault = nullptr;
	length = 0;
	for (int polls = 0, idlePolls = 0; polls < MAX_POLLS; polls++) {
		char line[512] = "", state = 'Z';
		long user = 0, system = 0, pages = 0;
		int unread = 0;
		ioctl(input, FIONREAD, &unread);
		if (pread(status, line, sizeof line - 1, 0) > 0)
			sscanf(strrchr(line, ')'), ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %*s %*s %*s %*s %*s %*s %*s %*s %ld", &state, &user, &system, &pages);
		long count = read(output, text + length, MAX_OUTPUT - length);
		if (count > 0 && (length += count) == MAX_OUTPUT) return length /= 16, "flooded";
		if (pages * getpagesize() > MAX_MEMORY) return "out-of-memory";
		if (count <= 0 && state == 'Z') return fault ? fault : "ended";
		if (count <= 0 && state == 'S' && unread == 0) return "waiting";
		// It is looping, or sleeping with input unread. The abort makes it print where.
		if (!fault && (user + system > maxTicks || (state == 'S' && count < 0 && ++idlePolls > MAX_IDLE_POLLS)))
			fault = "timed-out", timeouts++, kill(child, SIGABRT);
		pollfd more = {output, POLLIN, 0};
		timespec pause = {0, polls < 200 ? 10000 : 1000000};
		if (count > 0) continue;
		// The child usually needs just one turn on the core, and yielding it costs less than a timer.
		if (polls < 8) sched_yield();
		else ppoll(&more, count < 0, &pause, nullptr);
	}
	return "timed-out";
}

static void report(FILE *replies, const char *state) {
	for (long index = 0; index < length; index++) putc(text[index] ? text[index] : '?', replies);
	fprintf(replies, "%c%s%c", 0, state, 0);
}

// Runs before the student's own global constructors. It returns only in a child, which then goes on to main.
__attribute__((constructor(101))) static void serve() {
	FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
	setvbuf(stdout, nullptr, _IONBF, 0);
	limit(RLIMIT_CORE, 0);
	prctl(PR_SET_TIMERSLACK, 1);
	// The first backtrace loads a library, which a crash handler cannot do safely.
	void *frame;
	backtrace(&frame, 1);
	cpu_set_t anyCore;
	sched_getaffinity(0, sizeof anyCore, &anyCore);
	static char header[1024], line[1024];
	while (fgets(header, sizeof header, requests)) {
		seed = strtoul(header, &draws, 10);
		int lineCount = strtoul(draws, &draws, 10), input[2], output[2], ending = 0;
		if (pipe(input) || pipe(output)) break;
		stayOnThisCore();
		pid_t child = __real_fork();
		if (child < 0) break;
		if (child == 0) {
			close(fileno(requests)), close(fileno(replies));
			return becomeChild(input[0], output[1]);
		}
		close(output[1]);
		fcntl(output[0], F_SETFL, O_NONBLOCK);
		snprintf(line, sizeof line, "/proc/%d/stat", child);
		int status = open(line, O_RDONLY);
		const char *state = watch(child, status, input[0], output[0]);
		for (; lineCount > 0 && fgets(line, sizeof line, requests); lineCount--) {
			if (strcmp(state, "waiting") != 0) continue;
			report(replies, state);
			if (write(input[1], line, strlen(line)) > 0) state = watch(child, status, input[0], output[0]);
		}
		kill(-child, SIGKILL), kill(child, SIGKILL);
		waitpid(child, &ending, 0);
		sched_setaffinity(0, sizeof anyCore, &anyCore);
		report(replies, WIFSIGNALED(ending) && strcmp(state, "ended") == 0 ? "crashed" : state);
		fflush(replies);
		close(status), close(input[0]), close(input[1]), close(output[0]);
	}
	_exit(0);
}
