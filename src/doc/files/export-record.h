/* The hidden files in an output folder that say which export wrote which file, and from what.
 *
 * Each export has its own, with a line to a file and no absolute path or time, so records travel
 * with a project and merge. Every line ends in a checksum, and one that fails it is ignored. */

#pragma once

#include <glib.h>

/* An export's line for one file, or for one part of a file that several share. */
typedef struct
{
  char *name;          /* relative to the folder, and never outside it */
  char *part;          /* or NULL */
  gboolean is_created; /* or else the export only updated it, or found it already right */
  char *digest;        /* of what it then held */
  char *source;
} NfClaim;

/* An export is a document, a target and a scale. */
typedef struct
{
  char *path;
  char *target;
  char *document;      /* absolute; NULL for an export with none */
  GHashTable *images;  /* of an export with no document: a set of absolute paths */
  gboolean has_lapsed; /* its document is gone, or with none, all of its images */
  GPtrArray *claims;
  GHashTable *index;
  char *heading;
} NfExportRecord;

/* An empty record. With no `document`, `first_input` tells it from others, and may be NULL too. */
NfExportRecord *nf_export_record_new (
  const char *folder, const char *target, int scale, const char *document, const char *first_input);
void nf_export_record_free (NfExportRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExportRecord, nf_export_record_free)

/* Copies `claim`. */
void nf_export_record_add (NfExportRecord *self, const NfClaim *claim);

/* The claims on a name, in any letter case; a merge may have left several. */
const GSList *
nf_export_record_find (const NfExportRecord *self, const char *name, const char *part);

GString *nf_export_record_print (const NfExportRecord *self);

/* An array of every record in `folder`. */
GPtrArray *nf_export_records_read (const char *folder);

/* Text has the same digest with either line ending. */
char *nf_digest_contents (GBytes *contents);
char *nf_digest_text (const char *text);
