#include "doc/formats/interface/writer.h"

#include "doc/base/path.h"
#include "doc/codecs/png/png-codec.h"

#define MAX_NAMES_LISTED 3
#define ASSETS "/assets/"

static void
clear_image (gpointer data)
{
  NfExportImage *image = data;

  g_free (image->file);
  g_free (image->source);
  g_clear_pointer (&image->image, nf_image_unref);
}

GArray *
nf_export_images_new (void)
{
  GArray *images = g_array_new (FALSE, TRUE, sizeof (NfExportImage));

  g_array_set_clear_func (images, clear_image);
  return images;
}

GPtrArray *
nf_export_map_names (const NfExport *self, const NfNameStyle *style)
{
  g_autoptr (GPtrArray) names = g_ptr_array_sized_new (self->slices->len);

  for (guint i = 0; i < self->slices->len; i++)
    g_ptr_array_add (names, (gpointer) nf_export_slice (self, i)->name);
  return nf_names_map (names, style);
}

GPtrArray *
nf_export_map_widget_names (const NfExport *self, const NfNameStyle *style)
{
  g_autoptr (GPtrArray) names = g_ptr_array_sized_new (self->widgets->len);

  for (guint i = 0; i < self->widgets->len; i++)
    g_ptr_array_add (names, nf_export_widget (self, i)->art->entry->name);
  return nf_names_map (names, style);
}

int
nf_export_widget_find_slice (const NfExportWidget *widget, NfWidgetPart part)
{
  const NfWidgetPart shown = nf_widget_shown_part (&widget->widget, part);

  return shown != NF_PART_COUNT ? widget->slices[shown] : -1;
}

void
nf_export_note (NfExport *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, args));
  va_end (args);
}

char *
nf_export_list_names (const GPtrArray *names)
{
  return nf_list_names (names, MAX_NAMES_LISTED);
}

void
nf_export_lose (NfExport *self, const NfWidgetEntry *widget, char *sentence)
{
  g_ptr_array_add (widget->inferred ? self->notes : self->losses, sentence);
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

char *
nf_export_asset_path (const NfExport *self, const char *file)
{
  g_autofree char *path = nf_path_resolve (self->preset->folder, file);
  const char *assets = g_strrstr (g_strdelimit (path, G_DIR_SEPARATOR_S, '/'), ASSETS);

  return g_strdup (assets != NULL ? assets + strlen (ASSETS) : file);
}

NfOutputFile *
nf_export_add_text (NfExport *self, const char *stem, const char *suffix, GString *text)
{
  g_autofree char *path = nf_export_path (self, stem, suffix);

  return nf_file_set_add_text (self->output, path, text);
}

NfOutputFile *
nf_export_add_image (NfExport *self, const char *stem, const char *suffix, const NfImage *image)
{
  g_autofree char *path = nf_export_path (self, stem, suffix);

  return nf_file_set_add_image (self->output, path, image);
}

char *
nf_find_path_below (const char *folder, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_parent = nf_path_real (parent);
  g_autofree char *real_path = nf_path_build (real_parent, name, "");
  g_autofree char *real_folder = nf_path_real (folder);
  g_autofree char *relative = nf_path_relative (real_folder, real_path);

  return g_str_has_prefix (relative, "../") || g_path_is_absolute (relative)
           ? NULL
           : g_steal_pointer (&relative);
}

GBytes *
nf_export_read (const NfExport *self, const char *path)
{
  const NfOutputFile *earlier =
    self->pending != NULL ? g_hash_table_lookup (self->pending, path) : NULL;

  if (earlier != NULL && earlier->is_changed)
    return g_bytes_ref (earlier->bytes);
  return nf_path_read (path, NF_MAX_BINARY_MIB, NULL);
}

char *
nf_export_describe_source (const NfExport *self, const NfImageSource *source)
{
  GString *text = g_string_new (NULL);

  nf_image_source_describe (source, self->preset->folder, text);
  if (source->frame > 0)
    g_string_append_printf (text, ",%d", source->frame);
  return g_string_free (text, FALSE);
}

NfOutputFile *
nf_export_tie_to_slice (const NfExport *self, NfOutputFile *file, guint index)
{
  file->source = g_strdup (nf_export_slice (self, index)->source);
  return file;
}

/* The file may have changed since it was read, and then only the pixels that we hold are right. */
static GBytes *
read_original (const NfExportImage *image)
{
  g_autoptr (GBytes) bytes =
    image->original != NULL ? nf_path_read (image->original, NF_MAX_BINARY_MIB, NULL) : NULL;

  return bytes != NULL && nf_png_crc (bytes) == image->image->file_crc ? g_steal_pointer (&bytes)
                                                                       : NULL;
}

void
nf_export_add_own_image (NfExport *self, guint index)
{
  const NfExportImage *image = nf_export_image (self, index);
  NfOutputFile *file;

  if (image->is_in_place)
    return;
  file = nf_export_add_image (self, image->file, "", image->image);
  file->bytes = read_original (image);
  file->source = g_strdup (image->source);
}

void
nf_export_add_images (NfExport *self)
{
  for (guint i = 0; i < self->images->len; i++)
    nf_export_add_own_image (self, i);
}

void
nf_export_add_font (NfExport *self)
{
  g_autofree char *path = self->font.bytes ? nf_export_path (self, self->font.file, "") : NULL;

  if (path != NULL)
    nf_file_set_add_bytes (self->output, path, self->font.bytes)->source =
      nf_path_relative (self->preset->folder, self->project->state->font.path);
}
