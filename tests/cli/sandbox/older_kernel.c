// Runs a command as if the kernel had no Landlock, or with -DNO_SECCOMP, no seccomp either.
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define MISSING(call) \
    BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS)

int main(int count, char **words) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_ABS, 0),
        MISSING(SYS_landlock_create_ruleset),
        MISSING(SYS_landlock_add_rule),
        MISSING(SYS_landlock_restrict_self),
#ifdef NO_SECCOMP
        MISSING(SYS_seccomp),
#endif
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (count > 1 && !prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) &&
        !prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
        execv(words[1], words + 1);
    return 125;
}
