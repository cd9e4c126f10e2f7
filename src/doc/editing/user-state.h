/* What this user keeps about a project in the state folder: one text of each kind. A project with
 * no file has none. */

#pragma once

#include "doc/model/project.h"

/* Empty where there is none. */
char *nf_user_state_read (const NfProject *project, const char *kind);

/* Nothing here is worth an error message, or the wait for a disk to confirm it. */
void nf_user_state_write (const NfProject *project, const char *kind, const char *text);

/* Stands for `word` and a path. Links are followed, so it changes when one is pointed elsewhere. */
char *nf_user_state_digest (const char *word, const char *path);
