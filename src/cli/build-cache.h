/* Lets a build skip an export for which nothing has changed. The user's cache folder keeps, for
 * each command, the files that it depends on and what it printed. */

#pragma once

#include "doc/export/run.h"

typedef struct NfBuildCache NfBuildCache;

NfBuildCache *nf_build_cache_new (char **arguments);
void nf_build_cache_free (NfBuildCache *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfBuildCache, nf_build_cache_free)

/* Where the command is up to date, prints what it did then. Otherwise it starts to record. */
gboolean nf_build_cache_replay (NfBuildCache *self);

/* Keeps the recording of a run that has succeeded. */
void nf_build_cache_store (NfBuildCache *self, const NfExportRun *run);
