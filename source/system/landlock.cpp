// Runs a command under Landlock and seccomp, on machines where bubblewrap cannot run.
//
//   landlock MAX_BYTES TEMPORARY_FOLDER [r PATH | w PATH]... -- COMMAND...
//
// Landlock limits which files the command can open, and seccomp which system calls it can make. This process stays
// outside both. It rules on the calls that name a process, and watches the size of the temporary folder.
// It must lead a process group, which the command cannot leave, so that killing the group leaves no child behind.
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <linux/audit.h>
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
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// These calls have the same numbers on every processor, and older headers do not name them.
enum { PIDFD_OPEN = 434, LANDLOCK_CREATE_RULESET = 444, LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT_SELF };

static long need(long result, const char *what) {
	if (result < 0) perror(what), _exit(126);
	return result;
}

// ---- Files

// The rights of Landlock's version 3, in Linux 6.2. Earlier versions let a program truncate any file that it can read.
const uint64_t EXECUTE = 1, WRITE_FILE = 2, READ_FILE = 4, READ_DIR = 8, TRUNCATE = 1 << 14, ALL = (1 << 15) - 1;
const uint64_t READ = EXECUTE | READ_FILE | READ_DIR, FOR_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

static void allowPath(int ruleset, const char *path, uint64_t rights) {
	struct stat info;
	// The descriptor stays open in the supervisor. Otherwise /proc could drop the inode that the rule is tied to.
	int file = open(path, O_PATH | O_CLOEXEC);
	if (fstat(file, &info) != 0) return;
	struct __attribute__((packed)) { uint64_t rights; int32_t file; } rule = {S_ISDIR(info.st_mode) ? rights : rights & FOR_FILES, file};
	need(syscall(LANDLOCK_ADD_RULE, ruleset, 1, &rule, 0), path);
}

// ---- System calls

#if defined(__x86_64__)
const uint32_t PROCESSOR = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
const uint32_t PROCESSOR = AUDIT_ARCH_AARCH64;
#endif

// These reach only the caller, its open files, or paths that Landlock guards. Calls that are left out, such as socket,
// chmod and setsid, fail with ENOSYS.
const uint32_t ALLOWED[] = {
	SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close, SYS_dup, SYS_dup3,
	SYS_openat, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_readlinkat,
	SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2,
	SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_umask, SYS_pipe2, SYS_socketpair, SYS_getsockname,
	SYS_getsockopt, SYS_recvfrom, SYS_shutdown, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
	SYS_epoll_pwait, SYS_eventfd2, SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_msync,
	SYS_mincore, SYS_membarrier, SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex,
	SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_prctl, SYS_personality, SYS_sched_yield,
	SYS_sched_getaffinity, SYS_getcpu, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend,
	SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime,
	SYS_clock_getres, SYS_gettimeofday, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timerfd_create,
	SYS_timerfd_settime, SYS_times, SYS_getrusage, SYS_getrlimit, SYS_setrlimit, SYS_getrandom, SYS_uname, SYS_sysinfo,
	SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getgroups,
	SYS_getresuid, SYS_getresgid, SYS_capget,
#if defined(__x86_64__)
	SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
	SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_arch_prctl,
	SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp,
#endif
};

// These are safe with some arguments only. Landlock itself cannot stop signals before Linux 6.12.
const uint32_t SUPERVISED[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_prlimit64, SYS_sched_setaffinity, SYS_fcntl, SYS_ioctl};

static bool isSafe(const seccomp_data &call) {
	const int first = call.args[0], second = call.args[1];
	// Naming a file's owner would have the kernel signal that process.
	if (call.nr == SYS_fcntl) return second != F_SETOWN && second != F_SETOWN_EX;
	if (call.nr == SYS_ioctl) return second == FIONREAD || second == FIONBIO || second == FIOCLEX || second == TCGETS;
	if (first == 0) return call.nr != SYS_kill;
	return first > 0 && first != getpid() && getpgid(first) == getpgrp();
}

// Installs the filter, and returns the descriptor on which the supervised calls arrive.
static int filterCalls() {
	static sock_filter code[512] = {
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
		BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, PROCESSOR, 1, 0),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL),
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
	};
	sock_fprog program = {4, code};
	const auto add = [&](uint32_t call, uint32_t action) {
		code[program.len++] = BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1);
		code[program.len++] = BPF_STMT(BPF_RET | BPF_K, action);
	};
	for (uint32_t call : ALLOWED) add(call, SECCOMP_RET_ALLOW);
	for (uint32_t call : SUPERVISED) add(call, SECCOMP_RET_USER_NOTIF);
	code[program.len++] = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);
	return need(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program), "seccomp");
}

// ---- The supervisor

const int CALLS = 200, WATCH_MS = 20;
static long long maxBytes, usedBytes;

// Counts each file as a block at least, so that empty ones are limited too. A folder that cannot be read is too large.
static int countFile(const char *, const struct stat *info, int kind, FTW *) {
	if (kind == FTW_NS) return errno != ENOENT;
	return kind == FTW_DNR || (usedBytes += 4096 + 512LL * info->st_blocks) > maxBytes;
}

static long milliseconds() {
	timespec time;
	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static int supervise(pid_t parent, pid_t child, const char *folder) {
	pollfd events[] = {{(int)need(syscall(PIDFD_OPEN, child, 0), "pidfd_open"), POLLIN, 0}, {CALLS, POLLIN, 0}};
	for (long nextWatch = 0; poll(events, 2, WATCH_MS) <= 0 || !events[0].revents;) {
		seccomp_notif call = {};
		if (events[1].revents & POLLIN && ioctl(CALLS, SECCOMP_IOCTL_NOTIF_RECV, &call) == 0) {
			const bool safe = isSafe(call.data);
			seccomp_notif_resp answer = {call.id, 0, safe ? 0 : -EPERM, safe ? (uint32_t)SECCOMP_USER_NOTIF_FLAG_CONTINUE : 0};
			ioctl(CALLS, SECCOMP_IOCTL_NOTIF_SEND, &answer);
		}
		if (milliseconds() < nextWatch) continue;
		nextWatch = milliseconds() + WATCH_MS, usedBytes = 0;
		const int count = nftw(folder, countFile, 16, FTW_PHYS);
		const bool isFull = count > 0 || (count < 0 && errno != ENOENT);
		if (isFull) fprintf(stderr, "\nIt wrote more than %lld MB of files.\n", maxBytes >> 20);
		if (isFull || getppid() != parent) kill(0, SIGKILL);
	}
	int status = 0;
	waitpid(child, &status, 0);
	return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

int main(int, char **arguments) {
	const pid_t parent = getppid();
	const char *folder = arguments[2];
	maxBytes = atoll(arguments[1]);
	// The child shares its descriptors with the supervisor, which waits until the command has started.
	const pid_t child = need(syscall(SYS_clone, CLONE_FILES | CLONE_VFORK | SIGCHLD, 0, 0, 0, 0), "clone");
	if (child > 0) return supervise(parent, child, folder);

	const int ruleset = need(syscall(LANDLOCK_CREATE_RULESET, &ALL, sizeof ALL, 0), "Landlock");
	allowPath(ruleset, folder, ALL), allowPath(ruleset, "/proc/self", READ);
	const char *devices[] = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};
	for (const char *device : devices) allowPath(ruleset, device, FOR_FILES);
	for (arguments += 3; strcmp(*arguments, "--") != 0; arguments += 2) allowPath(ruleset, arguments[1], **arguments == 'w' ? ALL : READ);
	const rlimit size = {(rlim_t)maxBytes, (rlim_t)maxBytes};
	setrlimit(RLIMIT_FSIZE, &size);
	need(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
	need(syscall(LANDLOCK_RESTRICT_SELF, ruleset, 0), "Landlock");
	need(dup3(filterCalls(), CALLS, O_CLOEXEC), "dup3");
	need(execvp(arguments[1], arguments + 1), arguments[1]);
}
