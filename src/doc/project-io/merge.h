/* Merges one slice with what its origin says now.
 *
 * A tie remembers the values that its origin had. Whichever side has departed from them since has
 * its way, setting by setting, and where both have, that is a conflict. */

#pragma once

#include "doc/project-io/reading.h"

/* One origin of a project. */
typedef struct
{
  NfReading *reading;
  NfOrigin *origin;      /* as it is now */
  GHashTable *spellings; /* for nf_values_describe */
  const char *document;  /* its real path, or NULL */
  NfImageCache *cache;
  guint n_left_out; /* new slices for which there was no room */
} NfLead;

/* A changed copy of a slice that is tied to it, or NULL where that is in step. It reads no file. */
NfSliceEntry *nf_lead_follow (const NfLead *lead, const NfSliceEntry *slice);

/* The same for a slice that is to be tied to `there` from now on. */
NfSliceEntry *
nf_lead_adopt (const NfLead *lead, const NfSliceEntry *slice, const NfSliceEntry *there);

/* An image file with no slices of its own reads as one of its whole canvas. That neither comes nor
 * goes when the artist adds or removes slices. */
gboolean nf_tie_is_to_canvas (const NfTie *tie, const NfSliceEntry *slice);
