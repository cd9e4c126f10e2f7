/* The ways in which a slice can be out of step with its art, and how each is settled. An export
 * fails while there is one. */

#pragma once

#include "doc/model/project.h"

typedef enum
{
  NF_DRIFT_NONE,
  NF_DRIFT_CONFLICT,   /* a setting has changed both here and in the origin */
  NF_DRIFT_GONE,       /* the origin no longer has its name */
  NF_DRIFT_UNREADABLE, /* the origin is there, but cannot be read */
  NF_DRIFT_MOVED,      /* its pixels are elsewhere in a plain sheet */
  NF_DRIFT_LOST,       /* they have left its rectangle, and are nowhere else */
  NF_DRIFT_COUNT,
} NfDrift;

typedef enum
{
  NF_SIDE_ART,
  NF_SIDE_DOCUMENT,
} NfSettling;

NfDrift nf_drift_find (const NfSliceEntry *slice);

/* How many of `slices` have drifted in this way. */
guint nf_drift_count (const GPtrArray *slices, NfDrift drift);

/* A sentence on what has happened, without the slice's name; or NULL. */
char *nf_drift_describe (const NfSliceEntry *slice);

/* These fail with NF_ERROR_DRIFT where it can be settled. The second names the first slice, and
 * counts the others. */
gboolean nf_drift_check (const NfSliceEntry *slice, GError **error);
gboolean nf_drift_check_project (const NfProject *project, GError **error);

/* The slice with its drift settled for `side`. NULL means that it is to be deleted. Where that side
 * cannot settle it, this is a reference to the slice itself. */
NfSliceEntry *nf_drift_settle (const NfSliceEntry *slice, NfSettling side, NfImageCache *cache);
