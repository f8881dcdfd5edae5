// Linked into a student's program, so that the checker can run it thousands of times a second with chance fixed.
// Before main starts, this becomes a fork server: each request runs main in a fresh child process.
//
// A request is a line "SEED LINE_COUNT SHOWS_CLUES DRAW...", and then that many lines to type. The child's output is reported
// once at the start and once after each line, as TEXT NUL STATE NUL, for as long as STATE is "waiting".
// Two kinds of line answer the program's own questions, and what follows them is joined to the report before:
// byte 2 and LINE is typed once, and byte 3 and "KEY LINE" is typed from then on whenever the output ends with KEY.
#include <ctype.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

static const uint64_t SECOND = 1000000000;
static const long MAX_MEMORY = 256L << 20, MAX_OUTPUT = 64 << 10, MAX_FILE = 1 << 20;

// ---- Chance. The clock, the process id and random_device all follow from the seed.

static uint32_t seed, deviceCalls;
static uint64_t nanoseconds;
// The rest of the request's first line: values that rand and random_device give before any others.
static char *draws = (char *)"";

// Clues help the checker to guess a layout. They are the first values of those functions, and what showMemory prints.
// Each is printed between two bytes 4.
static bool showsClues;

static uint32_t drawOr(uint32_t natural) {
	char *start = draws;
	uint32_t forced = strtoul(start, &draws, 10);
	const uint32_t value = draws == start ? natural : forced;
	static int shown;
	if (showsClues && shown++ < 40) dprintf(1, "\4%u\4", value);
	return value;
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
REPLACE("gettimeofday", int fixedTimeOfDay(timeval *out, void *)) {
	timespec time = now();
	return *out = {time.tv_sec, time.tv_nsec / 1000}, 0;
}

// These two are not weak, since they must also win over the address sanitizer's, which clang links in first.
extern "C" int clock_gettime(clockid_t, timespec *out) noexcept { return *out = now(), 0; }
extern "C" time_t time(time_t *out) noexcept { return out ? *out = now().tv_sec : now().tv_sec; }

// Pauses take no time, and shell commands such as "clear" or "pause" do nothing.
REPLACE("sleep", unsigned noSleep(unsigned time)) { return skip(time * SECOND); }
REPLACE("usleep", int noUsleep(unsigned time)) { return skip(time * 1000ULL); }
REPLACE("nanosleep", int noNanosleep(const timespec *time, timespec *)) { return skip(time->tv_sec * SECOND + time->tv_nsec); }
REPLACE("system", int noSystem(const char *)) { return 0; }

// The program is linked with --wrap=fork, so that only the server can fork.
extern "C" pid_t __real_fork();
extern "C" pid_t __wrap_fork() { return errno = EAGAIN, -1; }

// ---- The child

// The exit status after a crash, the child's real input, and the pipe on which it says that it is waiting for a line.
enum { CRASHED = 213, INPUT = 100, WAITING };

// Code that is linked in can tell from this count whether more has been typed.
extern "C" { int blindshotReads; }

// The linker's name for the start of the global variables. The stack starts at the environment, and grows down.
extern char data_start[];

// Prints a character for each byte of the first globals and the outermost locals: its digit, if it holds one.
static void showMemory() {
	enum { GLOBALS = 2 << 10, LOCALS = 8 << 10 };
	static char digits[GLOBALS + LOCALS + 1];
	for (int index = 0; index < GLOBALS + LOCALS; index++) {
		const unsigned char byte = index < GLOBALS ? data_start[index] : ((char *)environ)[GLOBALS - index];
		digits[index] = byte < 10 ? '0' + byte : isdigit(byte) ? byte : '-';
	}
	dprintf(1, "\4memory%s\4", digits);
}

// Runs in place of a read from standard input, whichever library made it.
static void onRead(int, siginfo_t *, void *context) {
	mcontext_t &machine = ((ucontext_t *)context)->uc_mcontext;
#if defined(__x86_64__)
	auto &result = machine.gregs[REG_RAX], buffer = machine.gregs[REG_RSI], size = machine.gregs[REG_RDX];
#else
	auto &result = machine.regs[0], buffer = machine.regs[1], size = machine.regs[2];
#endif
	blindshotReads++;
	if (showsClues) showMemory();
	pollfd unread = {INPUT, POLLIN, 0};
	if (poll(&unread, 1, 0) == 0) write(WAITING, "", 1);
	result = syscall(SYS_read, INPUT, buffer, size);
}

// Has seccomp turn each read from standard input into a call of onRead. The sandbox may have no /proc to watch instead.
static void trapReads() {
	sock_filter code[] = {
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
		BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_read, 0, 3),
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
		BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, STDIN_FILENO, 0, 1),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
	};
	sock_fprog program = {sizeof code / sizeof *code, code};
	struct sigaction action = {};
	action.sa_sigaction = onRead, action.sa_flags = SA_SIGINFO;
	sigaction(SIGSYS, &action, nullptr);
	prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
	if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) perror("error: seccomp"), _exit(1);
}

// Prints the stack's addresses after a byte 1, for addr2line. A caller's address is moved back into its call.
static void onCrash(int signal) {
	void *frames[48];
	int count = backtrace(frames, 48);
	dprintf(2, "\1%s\n", strsignal(signal));
	for (int index = 2; index < count; index++) dprintf(2, "%p ", (char *)frames[index] - (index > 2));
	_exit(CRASHED);
}

static void catchCrashes() {
	// The first backtrace loads a library, which a crash handler cannot do safely.
	void *frame;
	backtrace(&frame, 1);
	// A stack of its own lets the handler run after endless recursion.
	static char stack[1 << 17];
	stack_t alternate = {stack, 0, sizeof stack};
	sigaltstack(&alternate, nullptr);
	struct sigaction action = {};
	action.sa_handler = onCrash, action.sa_flags = SA_ONSTACK;
	const int fatal[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
	for (int signal : fatal) sigaction(signal, &action, nullptr);
}

static void limit(int resource, rlim_t most) {
	rlimit both = {most, most};
	setrlimit((decltype(RLIMIT_CORE))resource, &both);
}

static void becomeChild(int input, int output, int waiting, const char *folder) {
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	chdir(folder);
	dup2(input, 0), dup2(input, INPUT), dup2(output, 1), dup2(output, 2), dup2(waiting, WAITING);
	limit(RLIMIT_FSIZE, MAX_FILE), limit(RLIMIT_NPROC, 0);
	// The low 32 bits equal the seed, so an engine seeded in nanoseconds starts like one seeded in seconds.
	nanoseconds = seed * SECOND + (uint32_t)(seed - seed * SECOND) * (*draws == ' ');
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

// Stops the child for a moment, which is how a parent can learn what it has used so far.
static rusage measure(pid_t child) {
	rusage used = {};
	siginfo_t info;
	kill(child, SIGSTOP);
	syscall(SYS_waitid, P_PID, child, &info, WSTOPPED | WEXITED | WNOWAIT, &used);
	kill(child, SIGCONT);
	return used;
}

// Collects output until the child waits for input, ends or passes a limit. Returns its state.
static const char *watch(pid_t child, int output, int waiting) {
	// A program that keeps hanging gets less time, or its checks would take minutes.
	static int timeouts;
	const long maxMs = timeouts < 2 ? 500 : 50, POLL_MS = 10;
	const char *fault = nullptr;
	for (long polls = 0;; polls++) {
		pollfd event = {waiting, POLLIN, 0};
		const bool hasStopped = poll(&event, 1, POLL_MS) > 0;
		for (long count; (count = read(output, text + length, MAX_OUTPUT - length)) > 0;)
			if ((length += count) == MAX_OUTPUT) return length /= 16, "flooded";
		char mark;
		if (hasStopped) return fault ? fault : read(waiting, &mark, 1) == 1 ? "waiting" : "ended";
		const rusage used = measure(child);
		if (used.ru_maxrss * 1024 > MAX_MEMORY) return "out-of-memory";
		const long usedMs = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
		// It is looping, or has slept for far longer than it may run. The abort makes it print where.
		if (!fault && (usedMs > maxMs || polls * POLL_MS > 10 * maxMs)) fault = "timed-out", timeouts++, polls = 0, kill(child, SIGABRT);
		if (fault && polls * POLL_MS > maxMs) return fault;
	}
}

static void report(FILE *replies, const char *state) {
	for (long index = 0; index < length; index++) putc(text[index] ? text[index] : '?', replies);
	fprintf(replies, "%c%s%c", 0, state, 0);
	length = 0;
}

// Whether the output from `start` on ends with the key. Only letters, colons and > count, and colour codes do not.
static bool endsWithKey(long start, const char *key, long keyLength) {
	static char kept[MAX_OUTPUT];
	long count = 0;
	for (long index = start; index < length; index++) {
		if (text[index] == '\33') while (index < length && !isalpha(text[index])) index++;
		else if (isalpha(text[index]) || text[index] == '>' || text[index] == ':') kept[count++] = text[index];
	}
	return keyLength > 0 && count >= keyLength && memcmp(kept + count - keyLength, key, keyLength) == 0;
}

// The recurring answers that this run has been given so far.
static char answers[16][1024];

// One run's child.
struct BlindshotRun {
	pid_t child;
	int input, output, waiting;
	const char *state;
	// Where the output since the last typed line starts.
	long start;
	int answerCount;

	bool isWaiting() { return strcmp(state, "waiting") == 0; }

	void type(const char *line) {
		if (length == 0) start = 0;
		else if (length < MAX_OUTPUT - 1) text[length++] = '\n';
		const long before = length;
		if (write(input, line, strlen(line)) > 0) state = watch(child, output, waiting);
		// A pause may need Enter twice, so a question stands if Enter alone gets no reply.
		if (length != before || *line != '\n') start = before;
	}

	// A program that refuses an answer would ask for ever, so only a few are given in a row.
	void answerQuestions() {
		for (int given = 0, index = 0; given < 4 && index < answerCount && isWaiting(); index++) {
			const char *line = strchr(answers[index], ' ');
			if (line && endsWithKey(start, answers[index], line - answers[index])) type(line + 1), given++, index = -1;
		}
	}
};

// Runs before the student's own global constructors. It returns only in a child, which then goes on to main.
__attribute__((constructor(101))) static void serve() {
	FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
	setvbuf(stdout, nullptr, _IONBF, 0);
	limit(RLIMIT_CORE, 0);
	trapReads();
	catchCrashes();
	cpu_set_t anyCore;
	sched_getaffinity(0, sizeof anyCore, &anyCore);
	static char header[1024], line[1024], folder[32] = "run";
	int usedFolders = 0;
	while (fgets(header, sizeof header, requests)) {
		seed = strtoul(header, &draws, 10);
		int lineCount = strtoul(draws, &draws, 10), input[2], output[2], waiting[2], ending = 0;
		showsClues = strtoul(draws, &draws, 10);
		if (pipe(input) || pipe(output) || pipe(waiting)) break;
		mkdir(folder, 0700);
		stayOnThisCore();
		pid_t child = __real_fork();
		if (child < 0) break;
		if (child == 0) {
			close(fileno(requests)), close(fileno(replies));
			return becomeChild(input[0], output[1], waiting[1], folder);
		}
		close(output[1]), close(waiting[1]);
		fcntl(output[0], F_SETFL, O_NONBLOCK);
		BlindshotRun run = {child, input[1], output[0], waiting[0], watch(child, output[0], waiting[0]), 0, 0};
		for (; lineCount > 0 && fgets(line, sizeof line, requests); lineCount--) {
			if (!run.isWaiting()) continue;
			if (*line == '\2') run.type(line + 1);
			else if (*line != '\3') report(replies, run.state), run.type(line);
			else if (run.answerCount < 16) strcpy(answers[run.answerCount++], line + 1);
			run.answerQuestions();
		}
		kill(child, SIGKILL);
		waitpid(child, &ending, 0);
		sched_setaffinity(0, sizeof anyCore, &anyCore);
		// Each run starts in an empty folder, so that a file of high scores cannot change the next one.
		if (rmdir(folder) != 0) sprintf(folder, "run%d", ++usedFolders);
		report(replies, (WIFSIGNALED(ending) || WEXITSTATUS(ending) == CRASHED) && strcmp(run.state, "ended") == 0 ? "crashed" : run.state);
		fflush(replies);
		close(waiting[0]), close(input[0]), close(input[1]), close(output[0]);
	}
	_exit(0);
}
