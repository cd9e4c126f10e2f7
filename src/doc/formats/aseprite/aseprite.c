/* Aseprite's own file: its slices, or else its whole canvas. */

#include <glib/gi18n.h>

#include "doc/codecs/aseprite/flatten.h"
#include "doc/formats/aseprite/slices.h"
#include "doc/formats/interface/format.h"

static gboolean
recognize (const NfInput *input)
{
  return nf_ase_sniff (input->bytes);
}

typedef struct
{
  NfImport *import;
  const NfAseFile *file;
  GHashTable *sources; /* frame → NfImageSource */
} Reader;

static const NfImageSource *
load_frame (const Reader *reader, int frame, GError **error)
{
  NfImport *import = reader->import;
  NfImageSource *source = g_hash_table_lookup (reader->sources, GINT_TO_POINTER (frame));
  g_autoptr (NfImage) image = NULL;

  if (source != NULL)
    return source;
  image = nf_ase_flatten (reader->file, frame, &import->rebuilt_pixels, error);
  if (image == NULL)
    return NULL;
  source = nf_image_source_new (import->input->path, frame);
  nf_image_cache_put (import->project->cache, source, image);
  g_hash_table_insert (reader->sources, GINT_TO_POINTER (frame), source);
  return source;
}

static gboolean
add_slice (const Reader *reader, const NfAseSlice *slice, GError **error)
{
  const int last = (int) reader->file->frames->len - 1;
  const NfImageSource *source = load_frame (reader, MIN (slice->key.frame, last), error);
  NfSlice settings = { 0 };
  const NfBorders borders = nf_ase_slice_convert (slice, reader->import, &settings);

  return source != NULL &&
         nf_import_add_clipped (reader->import, slice->name, source, &settings, borders, error);
}

static gboolean
add_canvas (const Reader *reader, GError **error)
{
  const NfImageSource *source = load_frame (reader, 0, error);

  return source != NULL && nf_import_add (reader->import, source->name, source, &(NfSlice){ 0 },
                                          NF_BORDERS_UNKNOWN, error);
}

static void
note_losses (NfImport *import, const NfAseFile *file)
{
  if (file->has_oblong_pixels)
    nf_import_lose (import, NULL, _ ("the pixel aspect ratio was left out, so pixels are square"));
  if (file->has_external_tileset)
    nf_import_lose (import, NULL, _ ("tiles from a tileset in another file were left out"));
  if (file->has_unknown_mode)
    nf_import_lose (import, NULL,
                    _ ("a layer with an unknown blend mode was drawn as a normal one"));
}

static gboolean
read_aseprite (NfImport *import, GError **error)
{
  g_autoptr (NfAseFile) file = nf_ase_file_parse (import->input->bytes, error);
  g_autoptr (GHashTable) sources =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) nf_image_source_unref);
  const Reader reader = { import, file, sources };

  if (file == NULL)
    return FALSE;
  note_losses (import, file);
  for (guint i = 0; i < file->slices->len; i++)
    if (!add_slice (&reader, &g_array_index (file->slices, NfAseSlice, i), error))
      return FALSE;
  if (import->project->state->slices->len == 0 && !add_canvas (&reader, error))
    return FALSE;
  nf_ase_note_frames (import, g_hash_table_size (sources), file->frames->len);
  return TRUE;
}

const NfFormat nf_format_aseprite = {
  .id = "aseprite",
  .title = N_ ("Aseprite"),
  .suffixes = { ".aseprite", ".ase" },
  .recognize = recognize,
  .read = read_aseprite,
};
