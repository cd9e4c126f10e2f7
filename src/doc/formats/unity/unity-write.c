#include "doc/formats/unity/unity-write.h"

#include <glib/gi18n.h>
#include <math.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/formats/common/template.h"
#include "doc/formats/unity/unity-sprites.h"
#include "doc/formats/unity/yaml.h"
#include "doc/model/slice-ops.h"

#define SPRITE_TEXTURE_TYPE "8"
#define DEFAULT_MAX_SIZE 2048

/* A texture that is not a sprite yet, so that a new file is made as an old one is updated. */
static const char blank_template[] = "fileFormatVersion: 2\n"
                                     "guid: ${guid}\n"
                                     "TextureImporter:\n"
                                     "  internalIDToNameTable: []\n"
                                     "  externalObjects: {}\n"
                                     "  serializedVersion: 11\n"
                                     "  mipmaps:\n"
                                     "    enableMipMap: 0\n"
                                     "    sRGBTexture: 1\n"
                                     "  maxTextureSize: ${size}\n"
                                     "  textureSettings:\n"
                                     "    serializedVersion: 2\n"
                                     "    filterMode: ${filter}\n"
                                     "    wrapU: 1\n"
                                     "    wrapV: 1\n"
                                     "  nPOTScale: 0\n"
                                     "  spriteMode: 0\n"
                                     "  spriteExtrude: 1\n"
                                     "  spriteMeshType: 0\n"
                                     "  alignment: 0\n"
                                     "  spritePivot: {x: 0.5, y: 0.5}\n"
                                     "  spritePixelsToUnits: 100\n"
                                     "  spriteBorder: {x: 0, y: 0, z: 0, w: 0}\n"
                                     "  alphaUsage: 1\n"
                                     "  alphaIsTransparency: 1\n"
                                     "  textureType: 0\n"
                                     "  textureShape: 1\n"
                                     "  platformSettings:\n"
                                     "  - serializedVersion: 3\n"
                                     "    buildTarget: DefaultTexturePlatform\n"
                                     "    maxTextureSize: ${size}\n"
                                     "    textureFormat: -1\n"
                                     "    textureCompression: 0\n"
                                     "  spriteSheet:\n"
                                     "    serializedVersion: 2\n"
                                     "    sprites: []\n"
                                     "    nameFileIdTable: {}\n";

/* How many of the old files have something that the user should know of. */
typedef struct
{
  guint became_sheets, kept_scale, kept_filter;
} Remarks;

/* The guid follows from the names, so that every machine makes the same. */
static char *
new_blank (const NfUnityMeta *meta)
{
  const NfImage *image = meta->image->image;
  const guint side = 1U << g_bit_storage (MAX (image->width, image->height) - 1);
  g_autofree char *size = g_strdup_printf ("%u", MAX (side, DEFAULT_MAX_SIZE));
  g_autofree char *seed =
    g_strconcat ("ninefold/", meta->export->stem, "/", meta->image->file, NULL);
  g_autofree char *guid = g_compute_checksum_for_string (G_CHECKSUM_MD5, seed, -1);

  return nf_template_expand (blank_template, NULL, "guid", guid, "size", size, "filter",
                             nf_unity_slice (meta, 0)->settings.filter == NF_NEAREST ? "0" : "1",
                             NULL);
}

static double
get_number (const NfSpanNode *parent, const char *key, double fallback)
{
  const NfSpanNode *node = nf_span_node_find (parent, key);
  double value;

  return node != NULL && nf_span_to_number (node->value, &value, NULL) ? value : fallback;
}

/* Pixels per unit size a sprite in every scene. So they change only for a slice that asks for a
 * scale, and only from a value that stands for one. */
static gboolean
set_scale (const NfUnityMeta *meta, Remarks *remarks)
{
  const int scale = MAX (nf_unity_slice (meta, 0)->settings.scale, 1);
  const double old =
    NF_UNITY_PIXELS_PER_UNIT /
    MAX (get_number (meta->importer, "spritePixelsToUnits", NF_UNITY_PIXELS_PER_UNIT), 1);
  const gboolean is_whole = fabs (old - round (old)) < 0.01;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (is_whole ? round (old) == scale : scale == 1)
    return TRUE;
  if (is_whole && scale > 1)
    return nf_yaml_set_numbers (
      meta->patch, meta->importer, "spritePixelsToUnits",
      g_ascii_formatd (number, sizeof number, "%.8g", NF_UNITY_PIXELS_PER_UNIT / scale));
  remarks->kept_scale++;
  return TRUE;
}

/* A lone sprite goes by its file's name, so a new one with another name goes in a list. */
static gboolean
fits_single (const NfUnityMeta *meta, double old_mode)
{
  g_autofree char *stem = nf_path_stem (meta->image->file);

  return meta->members->len == 1 && old_mode != NF_UNITY_MULTIPLE_SPRITES &&
         nf_rect_equal (nf_unity_slice (meta, 0)->settings.rect,
                        nf_image_bounds (meta->image->image)) &&
         (old_mode != NF_UNITY_NO_SPRITE || g_str_equal (stem, nf_unity_slice (meta, 0)->name));
}

static gboolean
set_mode (const NfUnityMeta *meta, int mode)
{
  g_autofree char *number = g_strdup_printf ("%d", mode);

  return nf_yaml_set_numbers (meta->patch, meta->importer, "spriteMode", number);
}

static gboolean
set_sprites (const NfUnityMeta *meta, Remarks *remarks)
{
  const double mode = get_number (meta->importer, "spriteMode", NF_UNITY_NO_SPRITE);
  const gboolean was_single = nf_unity_is_single (mode);
  g_autofree char *border =
    nf_template_expand (NF_UNITY_BORDER, &nf_unity_slice (meta, 0)->settings, NULL);

  if (fits_single (meta, mode))
    return nf_yaml_set_numbers (meta->patch, meta->importer, "spriteBorder", border) &&
           (was_single || set_mode (meta, NF_UNITY_SINGLE_SPRITE));
  remarks->became_sheets += was_single;
  return nf_unity_set_sprites (meta, was_single) && set_mode (meta, NF_UNITY_MULTIPLE_SPRITES);
}

static gboolean
update (const NfUnityMeta *meta, Remarks *remarks, GError **error)
{
  const NfSpanNode *sampling = nf_span_node_find (meta->importer, "textureSettings");

  if (meta->importer == NULL)
    return nf_fail (
      error, NF_ERROR_CONFLICT,
      _ (
        "there is no “TextureImporter” to update; let Unity import the image, or delete this file"));
  remarks->kept_filter += (get_number (sampling, "filterMode", 0) == 0) !=
                          (nf_unity_slice (meta, 0)->settings.filter == NF_NEAREST);
  return (set_sprites (meta, remarks) && set_scale (meta, remarks) &&
          nf_yaml_set_numbers (meta->patch, meta->importer, "textureType", SPRITE_TEXTURE_TYPE)) ||
         nf_fail (error, NF_ERROR_CONFLICT,
                  _ ("this is not laid out as Unity writes it, so it cannot be updated safely"));
}

static gboolean
write_meta (NfExport *export, NfUnityMeta meta, Remarks *remarks, GError **error)
{
  g_autofree char *path = nf_export_path (export, meta.image->file, ".meta");
  g_autofree char *blank = new_blank (&meta);
  g_autoptr (NfTextPatch) patch = nf_text_patch_new (path, blank, error);
  g_autoptr (NfSpanNode) root = patch != NULL ? nf_yaml_parse (patch->text, error) : NULL;

  meta.patch = patch;
  meta.importer = nf_span_node_find (root, "TextureImporter");
  if (root == NULL || !update (&meta, remarks, error))
    return patch != NULL && nf_fail_in (error, path);
  nf_file_set_add_text (export->output, path, nf_text_patch_apply (patch))->may_update = TRUE;
  return TRUE;
}

static void
add_notes (NfExport *export, Remarks remarks)
{
  if (remarks.became_sheets > 0)
    g_ptr_array_add (
      export->notes,
      g_strdup (_ (
        "a single sprite became several, so scenes that used the whole image may need one of them")));
  if (remarks.kept_scale > 0)
    g_ptr_array_add (
      export->notes,
      g_strdup (_ (
        "an existing .meta file keeps its own Pixels Per Unit; for the slice’s scale, set that to 100 divided by it")));
  if (remarks.kept_filter > 0)
    g_ptr_array_add (
      export->notes,
      g_strdup (_ ("an existing .meta file keeps its own Filter Mode, which is not the slice’s")));
}

gboolean
nf_unity_write (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) groups = nf_export_group_slices (export);
  Remarks remarks = { 0 };

  for (guint i = 0; i < groups->len; i++)
    if (!write_meta (export,
                     (NfUnityMeta){ .image = nf_export_image (export, i),
                                    .export = export,
                                    .members = groups->pdata[i] },
                     &remarks, error))
      return FALSE;
  nf_export_add_images (export);
  add_notes (export, remarks);
  export->usage = g_strdup (
    "image.sprite = sprite; // drag it from the Project window\nimage.type = Image.Type.Sliced;");
  return TRUE;
}
