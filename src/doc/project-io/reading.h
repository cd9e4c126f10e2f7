/* What an origin says now. A reading never changes, and may be shared between threads. */

#pragma once

#include "doc/files/file-set.h"
#include "doc/project-io/open.h"

typedef struct
{
  char *path;
  NfProject *project;     /* its slices, tied to it and with no borders detected; or NULL */
  GError *error;          /* why there is no project, unless the file is simply gone */
  GHashTable *slices;     /* by name */
  GHashTable *borderless; /* the set of those that it gives no borders */
  GHashTable *record;     /* see origin-record.h */
} NfReading;

NfReading *nf_reading_new (const char *path, NfImageCache *cache);
NfReading *nf_reading_ref (const NfReading *self);
void nf_reading_unref (NfReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfReading, nf_reading_unref)

/* A table from paths, which it does not own, to readings. */
GHashTable *nf_readings_new (void);

/* The set of the ids of slices whose origins say, name and all, just what the project does. */
GHashTable *nf_find_slices_in_origins (const NfProject *project);

/* Writes the record beside each of the project's origins that is among `written`, the paths that an
 * export of it has just changed. */
gboolean
nf_record_exported_origins (const NfProject *project, const GPtrArray *written, GError **error);
