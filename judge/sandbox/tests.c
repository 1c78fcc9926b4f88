// For tests.rs. Its arguments are a mode, and the folder that `Site::new` fills.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct stat s;
static struct statx x;
static char path[4096];
static volatile int done;

static const char *join(const char *a, const char *b) {
    snprintf(path, sizeof path, "%s/%s", a, b);
    return path;
}

#define SHOW(call, size) printf("%s => %ld\n", #call, (call) ? (long)-errno : (long)(size))
#define STAT(call) SHOW(call, S_ISDIR(s.st_mode) ? 0 : s.st_size)

static int by_handle(long fd) { return fd < 0 ? -1 : syscall(SYS_fstat, fd, &s); }

static void forbidden(const char *folder) {
    int inner = open(join(folder, "open"), O_RDONLY);
    dup2(inner, 9);
#ifdef SYS_stat
    STAT(syscall(SYS_stat, join(folder, "answer"), &s));
    STAT(syscall(SYS_lstat, join(folder, "answer"), &s));
    STAT(by_handle(syscall(SYS_open, join(folder, "answer"), O_PATH)));
#endif
    STAT(by_handle(open(join(folder, "answer"), O_PATH)));
    STAT(stat(join(folder, "answer"), &s));
    STAT(stat(join(folder, "open/link"), &s));
    STAT(stat(join(folder, "open/../answer"), &s));
    STAT(fstatat(inner, "../answer", &s, 0));
    STAT(fstatat(inner, "../answer", &s, AT_EMPTY_PATH));
    STAT(fstatat(0, join(folder, "answer"), &s, AT_EMPTY_PATH));
    SHOW(statx(AT_FDCWD, join(folder, "answer"), 0, STATX_ALL, &x), x.stx_size);
    SHOW(statx(inner, "link", AT_EMPTY_PATH, STATX_ALL, &x), x.stx_size);
    STAT(stat("/proc/self/fd/9/../answer", &s));
    STAT(chdir(folder) || stat("answer", &s));
    STAT(stat("/proc/self/cwd/answer", &s));
    STAT(stat("/proc/thread-self/cwd/answer", &s));
}

static void allowed(const char *folder) {
    int own = open("own", O_RDWR | O_CREAT, 0600);
    STAT(write(own, "abc", 3) != 3 || stat("own", &s));
    STAT(stat("own/", &s));
    STAT(stat("missing/own", &s));
    STAT(stat("./", &s));
    STAT(stat("missing", &s));
    STAT(stat("", &s));
    STAT(stat(folder, &s));
    STAT(stat(join(folder, "open/given"), &s));
    STAT(lstat(join(folder, "open/link"), &s));
    STAT(stat(join(folder, "open/loop"), &s));
    STAT(stat("/dev/stdin", &s));
    STAT(stat("/dev/null", &s));
    STAT(lstat("/proc/self/", &s));
    STAT(stat("/proc/self/exe", &s));
    STAT(stat("/proc/self/status", &s));
    STAT(stat("/proc/thread-self/cwd/own", &s));
    STAT(unlink("own") || fstatat(own, "", &s, AT_EMPTY_PATH));
    STAT(fstatat(99, "own", &s, 0));
    STAT(syscall(SYS_newfstatat, AT_FDCWD, 8, &s, 0));
    STAT(syscall(SYS_newfstatat, AT_FDCWD, ".", 8, 0));
    SHOW(statx(0, "", AT_EMPTY_PATH, STATX_ALL, &x), x.stx_size);
    memset(path, '/', sizeof path);
    STAT(stat(path, &s));
}

static void *rewrite(void *unused) {
    while (!done) *(volatile char *)path ^= 'a';
    return unused;
}

// The path flips between "", which is the folder, and "answer". Prints which were seen.
static void race(const char *folder) {
    pthread_t thread;
    int folders = 0, answers = 0;
    if (chdir(folder)) return;
    strcpy(path, "answer");
    pthread_create(&thread, 0, rewrite, 0);
    for (int i = 0; i < 200000 && (i < 5000 || !folders); i++) {
        if (fstatat(AT_FDCWD, path, &s, AT_EMPTY_PATH)) continue;
        ++*(S_ISDIR(s.st_mode) ? &folders : &answers);
    }
    done = 1;
    printf("%d %d", folders > 0, answers > 0);
}

int main(int count, char **arguments) {
    if (count != 3) return 1;
    const char *mode = arguments[1], *folder = arguments[2];
    if (!strcmp(mode, "forbidden")) forbidden(folder);
    if (!strcmp(mode, "allowed")) allowed(folder);
    if (!strcmp(mode, "race")) race(folder);
    if (!strcmp(mode, "input") && readlink("/proc/self/fd/0", path, sizeof path) > 0) puts(path);
    if (!strcmp(mode, "refused")) {
        STAT(syscall(SYS_openat2, AT_FDCWD, join(folder, "answer"), (long[]){O_PATH, 0, 0}, 24));
        STAT(syscall(SYS_sendmsg, 1, 0, 0));
    }
    if (!strcmp(mode, "pages")) {
        prctl(PR_SET_THP_DISABLE, 0, 0, 0, 0);
        FILE *status = fopen("/proc/self/status", "r");
        while (fgets(path, sizeof path, status)) if (!strncmp(path, "THP", 3)) fputs(path, stdout);
    }
    if (!strcmp(mode, "sleep")) stat(".", &s), sleep(5);
    while (!strcmp(mode, "endless")) stat(".", &s);
    if (!strcmp(mode, "many")) {
        // With a link, the supervisor takes the names one by one.
        strcpy(path, "/proc/self/");
        while (strlen(path) < 4000) strcat(path, "./");
        for (int i = 0; i < 300; i++) stat(path, &s);
    }
}
