/* The use of a folder for temporary files. Those that a killed process left there are removed. */

#pragma once

#include <glib.h>

typedef struct NfScratch NfScratch;

NfScratch *nf_scratch_new (const char *folder);

/* By now, the caller has renamed or removed its files. */
void nf_scratch_free (NfScratch *self);

/* A path in the folder that is hidden, and that nothing else has. */
char *nf_scratch_new_path (const NfScratch *self);

/* Removes an array of such files, some of which may be NULL. That can take a millisecond each, so a
 * process that is being stopped soon leaves the rest to the next. */
void nf_scratch_remove (const GPtrArray *paths);
