/* What ties a slice to its origin: the atlas, nine-patch or engine's file that describes it.
 * Origins and ties never change, and are shared. */

#pragma once

#include <glib.h>

#define NF_MAX_EXPORT_COUNT (G_MAXINT - 1)

typedef struct NfSliceEntry NfSliceEntry;

typedef struct
{
  char *path;       /* absolute */
  GPtrArray *names; /* all that it had when last read, so that a deleted slice stays deleted */
} NfOrigin;

/* Shares `names`. */
NfOrigin *nf_origin_new (const char *path, GPtrArray *names);
NfOrigin *nf_origin_ref (const NfOrigin *self);
void nf_origin_unref (NfOrigin *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfOrigin, nf_origin_unref)

/* A set of its names, which stay its own. */
GHashTable *nf_origin_index_names (const NfOrigin *self);

/* Takes the origin in `slot`, and puts there one that also has the names of `other`. */
void nf_origin_absorb (NfOrigin **slot, const NfOrigin *other);

typedef struct
{
  NfOrigin *origin;
  char *name;  /* of the slice there */
  char *was;   /* its values there, when the two last agreed: see values.h */
  int exports; /* how many of the exports that changed it there `was` has taken in */

  /* What the last reading of the origin found. None of it is saved. */
  gboolean is_gone;
  char *failure;        /* why the origin cannot be read */
  NfSliceEntry *theirs; /* the slice there, where both sides have changed something */
  char *now;            /* its values */
} NfTie;

/* A copy of `model`, which may be on the stack. */
NfTie *nf_tie_new (const NfTie *model);
NfTie *nf_tie_ref (const NfTie *self);
void nf_tie_unref (NfTie *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfTie, nf_tie_unref)

/* Whether they agree on the origin, the name and the values. Either may be NULL. */
gboolean nf_tie_equal (const NfTie *a, const NfTie *b);
