/* A plain PNG: one slice, named after the file, with borders to be detected. */

#include <glib/gi18n.h>

#include "doc/codecs/png/png-codec.h"
#include "doc/formats/interface/format.h"

static gboolean
recognize (const NfInput *input)
{
  return nf_png_sniff (input->bytes);
}

static gboolean
read_png (NfImport *import, GError **error)
{
  g_autoptr (NfImageSource) source = nf_image_source_new (import->input->path, 0);
  g_autoptr (NfImage) image = nf_png_decode (import->input->bytes, error);

  if (image == NULL)
    return FALSE;
  nf_image_cache_put (import->project->cache, source, image);
  return nf_import_add (import, source->name, source, &(NfSlice){ 0 }, NF_BORDERS_UNKNOWN, error);
}

const NfFormat nf_format_png = {
  .id = "png",
  .title = N_ ("PNG image"),
  .suffixes = { ".png" },
  .recognize = recognize,
  .read = read_png,
  .is_no_origin = TRUE,
};
