/* The files that a piece of work has looked at, so that it need not be repeated while they stay as
 * they are. One recording at a time covers all threads. */

#pragma once

#include <glib.h>

#define NF_DEPENDENCIES_TYPE "a(ayxxx)"

void nf_dependencies_start (void);

/* Call before looking at `path`, which need not exist. It does nothing outside a recording. */
void nf_dependencies_add (const char *path);

/* The same for a file or folder that the work itself has changed. */
void nf_dependencies_renew (const char *path);

/* A floating NF_DEPENDENCIES_TYPE, or NULL where a file's clock is too coarse to trust. */
GVariant *nf_dependencies_finish (void);

gboolean nf_dependencies_are_unchanged (GVariant *dependencies);
