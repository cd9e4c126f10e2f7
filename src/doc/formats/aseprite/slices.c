#include "doc/formats/aseprite/slices.h"

#include <glib/gi18n.h>

#include "doc/base/rect.h"
#include "doc/formats/common/atlas.h"

NfBorders
nf_ase_slice_convert (const NfAseSlice *self, NfImport *import, NfSlice *settings)
{
  const NfAseKey *key = &self->key;

  if (self->is_animated)
    nf_import_lose (import, self->name, _ ("the later keys of animated slices were left out"));
  if (self->has_pivot)
    nf_import_lose (import, self->name, _ ("pivots were left out"));
  if (self->has_user_data)
    nf_import_lose (import, self->name, _ ("user data was left out"));
  settings->rect = key->bounds;
  if (nf_rect_equal (key->center, (NfRect){ 0 }))
    return NF_BORDERS_UNKNOWN;
  settings->border = nf_borders_around (key->center, key->bounds.w, key->bounds.h);
  return NF_BORDERS_GIVEN;
}

void
nf_ase_note_frames (NfImport *import, guint n_used, guint n_frames)
{
  if (n_used < n_frames)
    nf_import_lose (import, NULL, _ ("frames that no slice starts in were left out"));
}
