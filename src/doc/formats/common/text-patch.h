/* Changes to a text file that keep every other byte, its line endings included. */

#pragma once

#include "doc/base/text.h"

typedef struct
{
  GBytes *bytes;
  const char *text;
  gboolean is_new;
  GArray *changes;
} NfRevision;

/* The file at `path`, or `blank` where there is none or it is empty. */
NfRevision *nf_revision_new (const char *path, const char *blank, GError **error);
void nf_revision_free (NfRevision *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfRevision, nf_revision_free)

/* Spans are of `text`, and must not overlap. Additions at one place keep their order. */
void nf_revision_replace (NfRevision *self, NfSpan span, const char *replacement);

/* The same, unless the two differ only in spaces and in zeros after a point. */
void nf_revision_set_numbers (NfRevision *self, NfSpan span, const char *numbers);

/* Adds `lines`, which has no final line break, below the line that `place` is on. */
void nf_revision_add_below (NfRevision *self, const char *place, const char *lines);

GString *nf_revision_apply (NfRevision *self);
