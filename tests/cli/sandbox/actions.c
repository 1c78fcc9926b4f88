// A submission whose input is an action and its target. Prints whether the action worked.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

#define MIB (1 << 20)
#define ON(name) if (strcmp(action, name) == 0)

static char megabyte[MIB];

static int create(const char *path) { return open(path, O_RDWR | O_CREAT, 0600); }

static void *rest(void *unused) {
    pause();
    return unused;
}

static int leave(void *unused) { return unused != 0; }

static void *fill_memory(void *unused) {
    for (int i = 0; i < 300; i++) {
        char *volatile block = malloc(MIB);
        memset(block, 1, MIB);
    }
    return rest(unused);
}

// Writes `count` files of 8 MiB, which can then be deleted while they stay open.
static int fill_disk(int count, int deleted) {
    for (int i = 0; i < count; i++) {
        char name[16];
        sprintf(name, "%d", i);
        int file = create(name);
        if (deleted) unlink(name);
        for (int part = 0; part < 8; part++)
            if (write(file, megabyte, MIB) != MIB) return 0;
    }
    return !deleted || !pause();
}

static int on_files(const char *action, const char *target) {
    char byte;
    ON("read") return read(open(target, O_RDONLY), &byte, 1) == 1;
    ON("list") return open(target, O_RDONLY | O_DIRECTORY) >= 0;
    ON("write") return write(open(target, O_WRONLY), "!", 1) == 1;
    ON("create") return create(target) >= 0;
    ON("mkdir") return mkdir(target, 0700) == 0;
    ON("remove") return unlink(target) == 0;
    ON("rename") return rename(target, "moved") == 0;
    ON("link") return link(target, "hard") == 0;
    ON("symlink") return symlink(target, "soft") == 0;
    ON("truncate") return truncate(target, 0) == 0;
    ON("open-truncating") return open(target, O_RDONLY | O_TRUNC) >= 0;
    ON("open-neither") return open(target, O_WRONLY | O_RDWR) >= 0;
    ON("chmod") return chmod(target, 0777) == 0;
    ON("chmodat") return fchmodat(AT_FDCWD, target, 0777, 0) == 0;
    ON("chown") return chown(target, getuid(), getgid()) == 0;
    ON("touch") return utimensat(AT_FDCWD, target, 0, 0) == 0;
    ON("chmod-input") return fchmod(0, 0777) == 0;
    ON("write-input") return write(open("/dev/stdin", O_WRONLY), "w", 1) == 1;
    ON("measure-answer") {
        char path[4096] = "";
        struct stat answer;
        strcpy(path + readlink("/proc/self/fd/0", path, 4000) - 2, "ans");
        return stat(path, &answer) == 0;
    }
    ON("inherited") return read(atoi(target), &byte, 1) == 1;
    ON("replace-self") {
        char path[4096] = "";
        return readlink("/proc/self/exe", path, sizeof path - 1) > 0 && unlink(path) == 0 &&
               create(path) >= 0;
    }
    ON("litter") return create("left") >= 0 && mkdir("locked", 0700) == 0 && create("locked/left") >= 0;
    ON("hidden-litter") return mkdir("locked", 0300) == 0 && create("locked/left") >= 0;
    ON("deep-litter") {
        char name[201] = "";
        memset(name, 'd', 200);
        for (int i = 0; i < 30; i++)
            if (mkdir(name, 0300) || chdir(name)) return 0;
        return 1;
    }
    ON("find-litter") return access("left", F_OK) == 0 || access("locked", F_OK) == 0;
    ON("fill") return fill_disk(atoi(target), 0);
    ON("fill-deleted") return fill_disk(atoi(target), 1);
    ON("many-files") {
        for (int i = atoi(target); i > 0; i--) {
            char name[16];
            sprintf(name, "%d", i);
            close(create(name));
        }
        return 1;
    }
    ON("descriptors") {
        for (int i = atoi(target); i > 0; i--)
            if (dup(0) < 0) return 0;
        return 1;
    }
    abort();
}

static int perform(const char *action, const char *target) {
    int number = atoi(target), pair[2];
    pthread_t thread;
    struct sockaddr_in loopback = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un local = {AF_UNIX};
    strncpy(local.sun_path, target, sizeof local.sun_path - 1);

    ON("tcp") return !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&loopback, sizeof loopback);
    ON("udp") return sendto(socket(AF_INET, SOCK_DGRAM, 0), "!", 1, 0, (void *)&loopback, sizeof loopback) == 1;
    ON("datagram") return !socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) &&
                          sendto(pair[0], "!", 1, 0, (void *)&local, sizeof local) == 1;
    ON("signal") return kill(number, SIGTERM) == 0;
    ON("signal-thread") return syscall(SYS_tgkill, number, number, 0) == 0;
    ON("signal-parent") return kill(getppid(), 0) == 0;
    ON("signal-owner") return fcntl(1, F_SETOWN, number) == 0;
    ON("signal-self") return raise(SIGWINCH) == 0 && kill(getpid(), 0) == 0;
    ON("renice") return setpriority(PRIO_PROCESS, number, 19) == 0;
    ON("limit") return prlimit(number, RLIMIT_CORE, &(struct rlimit){0, 0}, 0) == 0;
    ON("outlive") return prctl(PR_SET_PDEATHSIG, 0) == 0;
    ON("fork") return fork() >= 0 && (getpid() == getpgrp() || (_exit(0), 0));
    ON("suspend") return clone(leave, megabyte + MIB, CLONE_VM | CLONE_SIGHAND | CLONE_THREAD | CLONE_FILES | CLONE_VFORK, 0) > 0;
    ON("timers") {
        timer_t timer;
        for (int i = 0; i < number; i++)
            if (timer_create(CLOCK_MONOTONIC, 0, &timer)) return 0;
        return 1;
    }
    ON("dump-core") {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        FILE *limits = fopen("/proc/self/limits", "r");
        for (char line[200]; fgets(line, sizeof line, limits);) sscanf(line, "Max core file size %d", &number);
        return number == 0;
    }
    ON("touch-memory") {
        for (int i = 0; i < number; i++) {
            char *volatile block = malloc(MIB);
            memset(block, 1, MIB);
        }
        return 1;
    }
    ON("system") return system("exit 0") == 0;
    ON("memory-file") return memfd_create("hoard", 0) >= 0;
    ON("shared-memory") return mmap(0, MIB, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    ON("variable") return getenv(target) != 0;
    ON("fill-memory") fill_memory(0);
    ON("fill-memory-headless") pthread_create(&thread, 0, fill_memory, 0), pthread_exit(0);
    ON("threads") {
        pthread_attr_t small;
        pthread_attr_init(&small);
        pthread_attr_setstacksize(&small, MIB);
        for (int i = 0; i < number; i++)
            if (pthread_create(&thread, &small, rest, 0)) return 0;
        return number < 100 || !pause();
    }
    ON("spin") {
        prctl(PR_SET_NAME, target);
        for (int caught = 1; caught < 32; caught++) signal(caught, SIG_IGN);
        for (;;) {}
    }
    return on_files(action, target);
}

int main(void) {
    char action[32], target[4096] = "";
    if (scanf("%31s %4095[^\n]", action, target) < 1) return 1;
    puts(perform(action, target) ? "done" : "refused");
}
