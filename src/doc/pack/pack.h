/* Moves the slices of a project onto atlas pages. The project and its images are only read. */

#pragma once

#include <gio/gio.h>

#include "doc/model/project.h"

typedef struct
{
  /* Of NfProject: the full size first, then each mip. Their pages are sources with no file yet,
   * which nf_slices_sources() gives in order. Each can be exported as it is: it has the original's
   * slices in their order, counts the original's files as its inputs, and remembers no exports. */
  GPtrArray *levels;

  gint64 area_before; /* pixels of the distinct source images */
  gint64 area_after;  /* pixels of the full-size pages */
  double fill;        /* the share of those that art and its extruded edge cover, from 0 to 1 */
} NfPacking;

/* Called from any thread, one call at a time, with a fraction that rises to 1. */
typedef void (*NfProgressFunc) (double fraction, gpointer data);

/* `progress` and `cancellable` may be NULL. */
NfPacking *nf_pack (const NfProject *project,
                    const NfPackOptions *options,
                    NfProgressFunc progress,
                    gpointer data,
                    GCancellable *cancellable,
                    GError **error);
void nf_packing_free (NfPacking *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfPacking, nf_packing_free)
