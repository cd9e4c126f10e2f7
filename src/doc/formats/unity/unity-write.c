#include "doc/formats/unity/unity-write.h"

#include <glib/gi18n.h>
#include <math.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/formats/common/template.h"
#include "doc/formats/unity/unity-sprites.h"
#include "doc/formats/unity/unity-theme.h"
#include "doc/formats/unity/yaml-edit.h"
#include "doc/formats/unity/yaml.h"
#include "doc/model/slice-ops.h"

#define SPRITE_TEXTURE_TYPE 8
#define DEFAULT_MAX_SIZE 2048
#define MAX_NAMES_LISTED 8

/* In the record, the sprite of a texture that has only one. Its source is the name of the slice. */
#define SINGLE_PART "single"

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
                                     "    filterMode: 0\n"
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

/* What Unity itself sets when a texture becomes a sprite, and what nine-slices need. Without the
 * first it would make no sprites from an image whose sides are not powers of two. */
static const struct
{
  const char *parent, *key, *value;
} sprite_settings[] = {
  { NULL, "nPOTScale", "0" },          { NULL, "alphaIsTransparency", "1" },
  { NULL, "spriteMeshType", "0" },     { NULL, "textureType", G_STRINGIFY (SPRITE_TEXTURE_TYPE) },
  { "mipmaps", "enableMipMap", "0" },  { "textureSettings", "wrapU", "1" },
  { "textureSettings", "wrapV", "1" },
};

/* What the user is to be told of the existing files. */
typedef struct
{
  gboolean became_sheet, kept_scale, kept_filter;
} Notes;

typedef struct
{
  NfUnityMeta meta;
  Notes *notes;
} Update;

/* What makes a guid unique in a game and the same on every machine: the folder's path from Assets,
 * or outside a game, the path to the document. */
static char *
describe_place (const NfExport *export)
{
  g_autofree char *folder =
    g_strdelimit (g_strconcat (export->preset->folder, "/", NULL), G_DIR_SEPARATOR_S, '/');
  const char *assets = g_strrstr (folder, "/Assets/");
  const char *origin = nf_project_get_main_file (export->project);

  if (assets != NULL || origin == NULL)
    return g_strdup (assets != NULL ? assets : "");
  return nf_path_relative (export->preset->folder, origin);
}

static char *
new_blank (const NfUnityMeta *meta)
{
  const NfImage *image = meta->image->image;
  const guint side = 1U << g_bit_storage (MAX (image->width, image->height) - 1);
  g_autofree char *size = g_strdup_printf ("%u", MAX (side, DEFAULT_MAX_SIZE));
  g_autofree char *place = describe_place (meta->export);
  g_autofree char *seed = g_strconcat ("ninefold/", place, meta->image->file, NULL);
  g_autofree char *guid = g_compute_checksum_for_string (G_CHECKSUM_MD5, seed, -1);

  return nf_template_expand (blank_template, NULL, "guid", guid, "size", size, NULL);
}

static gboolean
is_sprite (const NfUnityMeta *meta)
{
  return nf_unity_get_number (meta->importer, "textureType", 0) == SPRITE_TEXTURE_TYPE;
}

static gboolean
become_sprite (const NfUnityMeta *meta)
{
  const NfSpanNode *platforms = nf_span_node_find (meta->importer, "platformSettings");
  gboolean ok = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (sprite_settings); i++)
    {
      const NfSpanNode *parent = sprite_settings[i].parent != NULL
                                   ? nf_span_node_find (meta->importer, sprite_settings[i].parent)
                                   : meta->importer;

      ok &= parent == NULL || nf_yaml_set_numbers (meta->patch, parent, sprite_settings[i].key,
                                                   sprite_settings[i].value);
    }
  /* The first platform is the default one. */
  if (platforms != NULL && platforms->children != NULL)
    ok &= nf_yaml_set_numbers (meta->patch, platforms->children, "textureCompression", "0");
  return ok;
}

/* Sets a key of the whole texture where we may, or where it still has the value that we gave it.
 * Otherwise it is the user's, and `kept` is set. */
static gboolean
set_shared (const NfUnityMeta *meta,
            const NfSpanNode *parent,
            const char *key,
            const char *value,
            gboolean may_set,
            gboolean *kept)
{
  g_autofree char *old = nf_span_node_dup_string (nf_span_node_find (parent, key));
  const NfOwnership owned = nf_unity_find_owner (meta, key, old, NULL);

  if (!may_set && ((owned & NF_OWNED_RIVAL_HOLDS) || !(owned & NF_OWNED_PRISTINE)))
    {
      *kept = TRUE;
      return TRUE;
    }
  nf_unity_claim (meta, key, value, "setting", TRUE);
  return parent == NULL || nf_yaml_set_numbers (meta->patch, parent, key, value);
}

static gboolean
set_filter (const NfUnityMeta *meta, Notes *notes)
{
  const NfSpanNode *sampling = nf_span_node_find (meta->importer, "textureSettings");
  const gboolean is_crisp = nf_unity_slice (meta, 0)->settings.filter == NF_NEAREST;
  const gboolean agrees = (nf_unity_get_number (sampling, "filterMode", 0) == 0) == is_crisp;

  return set_shared (meta, sampling, "filterMode", is_crisp ? "0" : "1", !is_sprite (meta),
                     agrees ? &(gboolean){ FALSE } : &notes->kept_filter);
}

/* Pixels Per Unit sizes a sprite in every scene. So a value that the user set changes only if it
 * stands for a scale, and the slice asks for another. */
static gboolean
set_scale (const NfUnityMeta *meta, Notes *notes)
{
  const double scale = nf_slice_scale (&nf_unity_slice (meta, 0)->settings);
  const double old =
    NF_UNITY_PIXELS_PER_UNIT /
    MAX (nf_unity_get_number (meta->importer, "spritePixelsToUnits", NF_UNITY_PIXELS_PER_UNIT), 1);
  const gboolean is_scale = old < 1 || fabs (old - round (old)) < 0.01;
  const gboolean agrees = is_scale ? fabs (old - scale) < 0.01 * MIN (scale, 1) : scale == 1;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  return set_shared (meta, meta->importer, "spritePixelsToUnits",
                     g_ascii_formatd (number, sizeof number, scale < 1 ? "%.6g" : "%.8g",
                                      NF_UNITY_PIXELS_PER_UNIT / scale),
                     meta->patch->is_new || (!agrees && is_scale && scale != 1),
                     agrees ? &(gboolean){ FALSE } : &notes->kept_scale);
}

/* A lone sprite goes by its file's name, so a new one with another name goes in a list. */
static gboolean
fits_single (const NfUnityMeta *meta, double old_mode)
{
  g_autofree char *stem = nf_path_stem (meta->image->file);

  return meta->members->len == 1 && old_mode != NF_UNITY_MULTIPLE_SPRITES &&
         nf_unity_covers_image (meta, nf_unity_slice (meta, 0)) &&
         (old_mode != NF_UNITY_NO_SPRITE || g_str_equal (stem, nf_unity_slice (meta, 0)->name));
}

static gboolean
set_mode (const NfUnityMeta *meta, int mode)
{
  g_autofree char *number = g_strdup_printf ("%d", mode);

  return nf_yaml_set_numbers (meta->patch, meta->importer, "spriteMode", number);
}

/* The name under which another document has exported the lone sprite, or NULL. */
static const char *
find_other_single (const NfUnityMeta *meta)
{
  for (guint i = 0; i < meta->export->records->len; i++)
    {
      const GSList *link =
        nf_export_record_find (meta->export->records->pdata[i], meta->name, SINGLE_PART);
      const char *name = link != NULL ? ((const NfClaim *) link->data)->source : NULL;
      gboolean is_wanted = FALSE;

      for (guint j = 0; name != NULL && j < meta->members->len; j++)
        is_wanted |= g_str_equal (nf_unity_slice (meta, j)->name, name);
      if (name != NULL && !is_wanted &&
          (nf_unity_find_owner (meta, SINGLE_PART, NULL, NULL) & NF_OWNED_RIVAL))
        return name;
    }
  return NULL;
}

static gboolean
set_sprites (NfUnityMeta *meta, Notes *notes)
{
  const double mode = nf_unity_get_number (meta->importer, "spriteMode", NF_UNITY_NO_SPRITE);
  const gboolean was_single = nf_unity_is_single (mode);
  const NfExportSlice other = { was_single ? find_other_single (meta) : NULL,
                                { nf_image_bounds (meta->image->image),
                                  nf_unity_get_border (
                                    nf_span_node_find (meta->importer, "spriteBorder")) } };

  if (other.name == NULL && fits_single (meta, mode))
    {
      meta->lookup = NF_UNITY_BY_FILE_NAME;
      nf_unity_claim (meta, SINGLE_PART, "1", nf_unity_slice (meta, 0)->name, FALSE);
      return nf_unity_set_border (meta, meta->importer, "spriteBorder", nf_unity_slice (meta, 0)) &&
             (was_single || set_mode (meta, NF_UNITY_SINGLE_SPRITE));
    }
  notes->became_sheet |= was_single;
  return nf_unity_set_sprites (meta, was_single, other.name != NULL ? &other : NULL) &&
         set_mode (meta, NF_UNITY_MULTIPLE_SPRITES);
}

/* A cursor or a wall's texture, which has no need to become a sprite. */
static gboolean
stays_texture (const NfUnityMeta *meta)
{
  return !meta->patch->is_new && !is_sprite (meta) && meta->members->len == 1 &&
         nf_unity_slice (meta, 0)->plain && nf_unity_covers_image (meta, nf_unity_slice (meta, 0));
}

static gboolean
update (NfTextPatch *patch, gpointer data, GError **error)
{
  NfUnityMeta *meta = &((Update *) data)->meta;
  Notes *notes = ((Update *) data)->notes;
  g_autoptr (NfSpanNode) root = nf_yaml_parse (patch->text, error);

  g_clear_pointer (&meta->claims, nf_export_record_free);
  meta->claims = nf_export_record_new (meta->export->preset->folder, "", 0, NULL, NULL);
  g_ptr_array_set_size (meta->removed, 0);
  meta->patch = patch;
  meta->importer = nf_span_node_find (root, "TextureImporter");
  if (root == NULL)
    return FALSE;
  if (meta->importer == NULL)
    return nf_fail (error, NF_ERROR_CONFLICT, _ ("there is no “TextureImporter” to update"));
  meta->lookup = stays_texture (meta) ? NF_UNITY_AS_TEXTURE : NF_UNITY_BY_SLICE_NAME;
  if (stays_texture (meta) && set_filter (meta, notes))
    return TRUE;
  return (meta->members->len == 0
            ? nf_unity_set_sprites (meta, FALSE, NULL)
            : set_sprites (meta, notes) && set_scale (meta, notes) && set_filter (meta, notes) &&
                (is_sprite (meta) || become_sprite (meta))) ||
         nf_fail (error, NF_ERROR_CONFLICT,
                  _ ("this is not laid out as Unity writes it, so it cannot be updated safely"));
}

/* `image` is NULL for a file that is only to lose its stale sprites. */
static NfUnityLookup
write_meta (NfExport *export,
            const char *name,
            const NfExportImage *image,
            const GArray *members,
            Notes *notes)
{
  g_autoptr (GPtrArray) removed = g_ptr_array_new_with_free_func (g_free);
  Update data = {
    { .name = name, .image = image, .export = export, .members = members, .removed = removed },
    notes
  };
  g_autofree char *blank = image != NULL ? new_blank (&data.meta) : g_strdup (blank_template);
  NfOutputFile *file = nf_export_add_patched (export, name, blank, update, &data);
  g_autoptr (NfExportRecord) claims = data.meta.claims;
  g_autofree char *clash = data.meta.clash;
  g_autofree char *shown = nf_path_display (file->path);
  g_autofree char *names = nf_list_names (removed, MAX_NAMES_LISTED);

  /* Documents share the file, and each claims its own sprites. */
  file->source = g_strdup ("sprites");
  if (clash != NULL && file->obstacle == NULL)
    file->obstacle =
      g_strdup_printf (_ ("another document has exported a different sprite called “%s”"), clash);
  for (guint i = 0; i < claims->claims->len; i++)
    nf_export_record_add (export->record, claims->claims->pdata[i]);
  if (removed->len > 0)
    /* Translators: the names of sprites, and a file. */
    g_ptr_array_add (export->removed_parts, g_strdup_printf (_ ("%s in %s"), names, shown));
  else if (image == NULL)
    g_ptr_array_remove (export->output->files, file);
  return data.meta.lookup;
}

/* Whether an image that the export no longer uses will stay. If so, our sprites in it must go. */
static gboolean
image_stays (const NfExport *export, const char *meta_name)
{
  g_autofree char *name = g_strndup (meta_name, strlen (meta_name) - strlen (NF_UNITY_META_SUFFIX));
  g_autofree char *path = nf_export_path (export, name, "");
  g_autofree char *meta = nf_export_path (export, meta_name, "");
  g_autoptr (GBytes) bytes = nf_export_read (export, path);
  g_autofree char *digest = bytes != NULL ? nf_digest_contents (bytes) : NULL;
  const NfOwnership owned =
    nf_ownership_find (export->records, export->record, &(NfClaim){ name, .digest = digest });

  return bytes != NULL && nf_unity_reaches (export->preset->folder, meta) &&
         !g_file_test (meta, G_FILE_TEST_IS_SYMLINK) &&
         (!(owned & NF_OWNED_PRISTINE) || (owned & NF_OWNED_NEEDED));
}

static void
clean_unused_images (NfExport *export, GHashTable *written)
{
  const NfExportRecord *previous =
    nf_export_records_find_previous (export->records, export->record);
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; previous != NULL && i < previous->claims->len; i++)
    {
      const NfClaim *claim = previous->claims->pdata[i];

      if (claim->part != NULL && nf_path_has_suffix (claim->name, NF_UNITY_META_SUFFIX) &&
          g_hash_table_add (written, g_strdup (claim->name)) && image_stays (export, claim->name))
        write_meta (export, claim->name, NULL, none, NULL);
    }
}

static void
add_notes (NfExport *export, Notes notes)
{
  if (notes.became_sheet)
    nf_export_note (
      export,
      _ (
        "a single sprite became several, so scenes that used the whole image may need one of them"));
  if (notes.kept_scale)
    nf_export_note (
      export,
      _ (
        "an existing .meta file keeps its own Pixels Per Unit; for the slice’s scale, set that to 100 divided by it"));
  if (notes.kept_filter)
    nf_export_note (
      export, _ ("an existing .meta file keeps its own Filter Mode, which is not the slice’s"));
}

gboolean
nf_unity_reaches (const char *folder, const char *path)
{
  g_autofree char *relative = nf_find_path_below (folder, path);

  /* Unity passes over hidden folders, and those that end in a tilde. */
  return relative != NULL && !g_regex_match_simple ("(^|/)\\.[^/]*/|~/", relative, G_REGEX_RAW, 0);
}

gboolean
nf_unity_write (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) groups = nf_export_group_slices (export);
  g_autoptr (GHashTable) written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree NfUnityLookup *lookups = g_new (NfUnityLookup, groups->len);
  Notes notes = { 0 };

  for (guint i = 0; i < groups->len; i++)
    {
      char *name = g_strconcat (nf_export_image (export, i)->file, NF_UNITY_META_SUFFIX, NULL);

      lookups[i] = write_meta (export, name, nf_export_image (export, i), groups->pdata[i], &notes);
      g_hash_table_add (written, name);
    }
  clean_unused_images (export, written);
  nf_export_add_images (export);
  add_notes (export, notes);
  if (export->widgets->len > 0)
    nf_unity_add_theme (export, lookups);
  else
    export->usage = g_strdup (
      "image.sprite = sprite; // drag it from the Project window\nimage.type = Image.Type.Sliced;");
  return TRUE;
}
