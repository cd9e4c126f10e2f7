/* What the records of a folder say of one file, or one part of it, to the export that asks. */

#pragma once

#include "doc/files/export-record.h"

/* "Our" exports are those of the same document and target at any scale, and those with no document
 * that share an image with it. */
typedef enum
{
  NF_OWNED_KNOWN = 1 << 0,       /* one of ours has written or used it */
  NF_OWNED_CLAIMED = 1 << 1,     /* one of ours created it, or another did from the same source */
  NF_OWNED_UNCHANGED = 1 << 2,   /* it holds what one of those left, or an export that has lapsed */
  NF_OWNED_PRISTINE = 1 << 3,    /* it holds just what some export created */
  NF_OWNED_NEEDED = 1 << 4,      /* another export still counts on it */
  NF_OWNED_RIVAL = 1 << 5,       /* …and makes it from another source */
  NF_OWNED_RIVAL_HOLDS = 1 << 6, /* …and it holds what that one left */
} NfOwnership;

/* `present` has the digest of what is there now, if that is known, and the source that `asker`
 * would make it from. */
NfOwnership
nf_ownership_find (const GPtrArray *records, const NfExportRecord *asker, const NfClaim *present);

/* Whether the claims of `record` pass to `asker`, since it has no document of its own. */
gboolean nf_export_record_passes_to (const NfExportRecord *record, const NfExportRecord *asker);

/* The record among `records` that `fresh` is to replace, or NULL. */
NfExportRecord *nf_export_records_find_previous (const GPtrArray *records,
                                                 const NfExportRecord *fresh);

/* Whether any export created the file `name`. */
gboolean nf_export_records_created (const GPtrArray *records, const char *name);
