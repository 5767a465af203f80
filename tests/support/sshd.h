/* A throw-away OpenSSH server on 127.0.0.1. Its accounts, `arcade` and `guest`, exist for it alone,
 * through nss_wrapper: both are the user who runs the test, and `guest` has an empty password.
 *
 *     const Sshd sshd = sshd_start("", ssh_public_key("ann"));
 *     Pty *pty = pty_start((PtyOptions){.launch = ssh_launch(sshd.port, "ann",
 * LIST("arcade@sshd"))});
 *     ...
 *     sshd_stop(sshd);
 */
#ifndef SUPPORT_SSHD_H
#define SUPPORT_SSHD_H

#include <sys/types.h>

#include "support/run.h"

typedef struct {
    pid_t pid;
    int port;
} Sshd;

/* Whether ssh, sshd and nss_wrapper are installed. */
bool sshd_is_available(void);

/* `config` is added to the end of its sshd_config. The keys open `arcade`. */
Sshd sshd_start(const char *config, const char *authorized_keys);
void sshd_stop(Sshd sshd);

/* The line for authorized_keys, without its newline, of a key that is made on first use. */
const char *ssh_public_key(const char *name);

/* Runs ssh with a key, or with none if it is NULL. Any host name in `args` means 127.0.0.1. The
 * result lasts until the next call. */
Launch ssh_launch(int port, const char *key, const char *const *args);

#endif
