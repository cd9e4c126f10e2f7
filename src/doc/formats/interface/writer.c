#include "doc/formats/interface/writer.h"

#include "doc/base/path.h"

GPtrArray *
nf_export_map_names (const NfExport *self, const NfNameStyle *style)
{
  g_autoptr (GPtrArray) names = g_ptr_array_sized_new (self->slices->len);

  for (guint i = 0; i < self->slices->len; i++)
    g_ptr_array_add (names, (gpointer) nf_export_slice (self, i)->name);
  return nf_names_map (names, style);
}

NfSlice
nf_export_flip (const NfExport *self, const NfExportSlice *slice)
{
  NfSlice flipped = slice->settings;

  flipped.rect.y =
    nf_export_image (self, slice->image)->image->height - flipped.rect.y - flipped.rect.h;
  return flipped;
}

GPtrArray *
nf_export_group_slices (const NfExport *self)
{
  GPtrArray *groups = g_ptr_array_new_full (self->images->len, (GDestroyNotify) g_array_unref);

  for (guint i = 0; i < self->images->len; i++)
    g_ptr_array_add (groups, g_array_new (FALSE, FALSE, sizeof (guint)));
  for (guint i = 0; i < self->slices->len; i++)
    g_array_append_val (groups->pdata[nf_export_slice (self, i)->image], i);
  return groups;
}

char *
nf_export_map_stem (const NfExport *self, const NfNameStyle *style)
{
  g_autoptr (GPtrArray) stems = g_ptr_array_new ();
  g_autoptr (GPtrArray) mapped = NULL;

  g_ptr_array_add (stems, self->stem);
  mapped = nf_names_map (stems, style);
  return g_ptr_array_steal_index (mapped, 0);
}

char *
nf_export_path (const NfExport *self, const char *stem, const char *suffix)
{
  return nf_path_build (self->preset->folder, stem, suffix);
}

NfOutputFile *
nf_export_add_text (NfExport *self, const char *stem, const char *suffix, GString *text)
{
  g_autofree char *path = nf_export_path (self, stem, suffix);

  return nf_file_set_add_text (self->output, path, text);
}

void
nf_export_add_image (NfExport *self, const char *stem, const char *suffix, const NfImage *image)
{
  g_autofree char *path = nf_export_path (self, stem, suffix);

  nf_file_set_add_image (self->output, path, image);
}

void
nf_export_add_images (NfExport *self)
{
  for (guint i = 0; i < self->images->len; i++)
    nf_export_add_image (self, nf_export_image (self, i)->file, "",
                         nf_export_image (self, i)->image);
}
