#include "doc/codecs/aseprite/chunks.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/text.h"
#include "doc/codecs/png/color-space.h"

#define MAX_GROUP_DEPTH 256

enum
{
  CHUNK_OLD_PALETTE = 0x0004,
  CHUNK_SIX_BIT_PALETTE = 0x000b,
  CHUNK_SIX_BIT_PALETTE_AS_PUBLISHED = 0x0011,
  CHUNK_LAYER = 0x2004,
  CHUNK_CEL = 0x2005,
  CHUNK_COLOR_PROFILE = 0x2007,
  CHUNK_PALETTE = 0x2019,
  CHUNK_USER_DATA = 0x2020,
  CHUNK_SLICE = 0x2022,
  CHUNK_TILESET = 0x2023,
};

#define PROFILE_ICC 2

enum
{
  LAYER_IMAGE,
  LAYER_GROUP,
  LAYER_TILEMAP,
};

enum
{
  CEL_RAW,
  CEL_LINKED,
  CEL_COMPRESSED,
  CEL_TILEMAP,
};

/* The flags of each kind of chunk. */
enum
{
  LAYER_VISIBLE = 1,
  LAYER_BACKGROUND = 8,
  LAYER_REFERENCE = 64,
  COLOR_NAMED = 1,
  SLICE_CENTER = 1,
  SLICE_PIVOT = 2,
  TILESET_EXTERNAL = 1,
  TILESET_EMBEDDED = 2,
  TILESET_ZERO_IS_EMPTY = 4,
  USER_DATA_TEXT = 1,
  USER_DATA_PROPERTIES = 4,
};

static NfAseFrame *
get_frame (const NfAseParser *self)
{
  return &g_array_index (self->file->frames, NfAseFrame, self->file->frames->len - 1);
}

static NfAseData
to_data (NfCursor cursor, gboolean is_compressed)
{
  return (NfAseData){ cursor.file + cursor.at, cursor.end - cursor.at, cursor.at, is_compressed };
}

static gboolean
add_layer (NfAseParser *self, NfAseLayer *layer, guint level, GError **error)
{
  GArray *layers = self->file->layers;

  if (level < self->groups->len)
    g_array_set_size (self->groups, level);
  if (self->groups->len > 0)
    {
      layer->parent = g_array_index (self->groups, int, self->groups->len - 1);
      layer->is_shown &= g_array_index (layers, NfAseLayer, layer->parent).is_shown;
    }
  if (layer->is_group)
    g_array_append_val (self->groups, layers->len);
  g_array_append_vals (layers, layer, 1);
  return self->groups->len <= MAX_GROUP_DEPTH ||
         nf_fail (error, NF_ERROR_LIMIT, _ ("groups are nested deeper than the limit of %d"),
                  MAX_GROUP_DEPTH);
}

static gboolean
read_layer (NfAseParser *self, NfCursor *body, GError **error)
{
  const guint flags = nf_cursor_u16 (body);
  const guint kind = nf_cursor_u16 (body);
  const guint level = nf_cursor_u16 (body);
  NfAseLayer layer = { .parent = NF_ASE_NO_PARENT,
                       .is_shown = (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE),
                       .is_background = (flags & LAYER_BACKGROUND) != 0,
                       .is_group = kind == LAYER_GROUP };

  nf_cursor_take (body, 4); /* default size */
  layer.mode = nf_cursor_u16 (body);
  layer.opacity = nf_cursor_u8 (body);
  nf_cursor_take (body, 3); /* reserved */
  nf_cursor_string (body);  /* name */
  layer.tileset = kind == LAYER_TILEMAP ? nf_cursor_u32 (body) : 0;

  self->file->has_unknown_mode |= layer.mode >= NF_ASE_N_MODES;
  if (layer.is_background || layer.mode >= NF_ASE_N_MODES)
    layer.mode = NF_ASE_NORMAL;
  if (layer.is_background || !self->has_layer_opacity)
    layer.opacity = 255;
  return add_layer (self, &layer, level, error);
}

static gpointer
get_cel_key (guint frame, guint layer)
{
  return GUINT_TO_POINTER (frame << 16 | layer);
}

/* A linked cel has the pixels of an earlier one, and its own place and opacity. */
static gboolean
follow_link (const NfAseParser *self, guint frame, NfAseCel *cel)
{
  const NfAseCel own = *cel;
  gpointer index;

  if (!g_hash_table_lookup_extended (self->cels, get_cel_key (frame, own.layer), NULL, &index))
    return FALSE;
  *cel = g_array_index (self->file->cels, NfAseCel, GPOINTER_TO_UINT (index));
  cel->rect.x = own.rect.x;
  cel->rect.y = own.rect.y;
  cel->opacity = own.opacity;
  cel->z_index = own.z_index;
  return TRUE;
}

static gboolean
read_cel_pixels (NfCursor *body, guint kind, NfAseCel *cel)
{
  guint tile_bits = 32;

  cel->rect.w = nf_cursor_u16 (body);
  cel->rect.h = nf_cursor_u16 (body);
  cel->is_tilemap = kind == CEL_TILEMAP;
  if (cel->is_tilemap)
    {
      tile_bits = nf_cursor_u16 (body);
      cel->id_mask = nf_cursor_u32 (body);
      cel->x_flip_mask = nf_cursor_u32 (body);
      cel->y_flip_mask = nf_cursor_u32 (body);
      cel->diagonal_mask = nf_cursor_u32 (body);
      nf_cursor_take (body, 10); /* reserved */
    }
  cel->data = to_data (*body, kind != CEL_RAW);
  return body->overran || (kind <= CEL_TILEMAP && tile_bits == 32);
}

static gboolean
read_cel (NfAseParser *self, NfCursor *body, GError **error)
{
  const gsize start = body->at;
  NfAseFile *file = self->file;
  NfAseCel cel = { .layer = nf_cursor_u16 (body) };
  guint kind;

  cel.rect.x = (gint16) nf_cursor_u16 (body);
  cel.rect.y = (gint16) nf_cursor_u16 (body);
  cel.opacity = nf_cursor_u8 (body);
  kind = nf_cursor_u16 (body);
  cel.z_index = (gint16) nf_cursor_u16 (body);
  nf_cursor_take (body, 5); /* reserved */

  if ((guint) cel.layer >= file->layers->len)
    return nf_ase_fail (error, start, _ ("a cel belongs to a layer that does not exist"));
  if (kind == CEL_LINKED && !follow_link (self, nf_cursor_u16 (body), &cel))
    return nf_ase_fail (error, start, _ ("a cel is linked to one that does not exist"));
  if (kind != CEL_LINKED && !read_cel_pixels (body, kind, &cel))
    return nf_ase_fail (error, start, _ ("a cel is of an unknown kind"));
  g_hash_table_insert (self->cels, get_cel_key (file->frames->len - 1, cel.layer),
                       GUINT_TO_POINTER (file->cels->len));
  g_array_append_val (file->cels, cel);
  get_frame (self)->n_cels++;
  return TRUE;
}

/* The palette of this frame alone, which starts as a copy of the one before. */
static NfColor *
edit_palette (const NfAseParser *self)
{
  GArray *palettes = self->file->palettes;
  NfAseFrame *frame = get_frame (self);

  if (self->file->frames->len > 1 && frame[-1].palette == frame->palette)
    {
      const NfAsePalette copy = g_array_index (palettes, NfAsePalette, frame->palette++);

      g_array_append_val (palettes, copy);
    }
  return g_array_index (palettes, NfAsePalette, frame->palette).colors;
}

static void
read_palette (NfAseParser *self, NfCursor *body)
{
  NfColor *colors = edit_palette (self);
  guint32 first;
  guint32 last;

  nf_cursor_take (body, 4); /* size of the whole palette */
  first = nf_cursor_u32 (body);
  last = nf_cursor_u32 (body);
  nf_cursor_take (body, 8); /* reserved */
  for (guint32 i = first; i <= last && i < NF_ASE_PALETTE_SIZE; i++)
    {
      const guint flags = nf_cursor_u16 (body);
      const guint32 rgba = nf_cursor_u32 (body);

      colors[i] = (NfColor){ rgba, rgba >> 8, rgba >> 16, rgba >> 24 };
      if (flags & COLOR_NAMED)
        nf_cursor_string (body);
    }
  self->has_new_palette = TRUE;
}

static guint8
read_channel (NfCursor *body, gboolean has_six_bits)
{
  const guint value = nf_cursor_u8 (body);

  return has_six_bits ? value << 2 | value >> 4 : value;
}

static void
read_old_palette (const NfAseParser *self, NfCursor *body, gboolean has_six_bits)
{
  NfColor *colors = edit_palette (self);
  guint first = 0;

  for (guint packets = nf_cursor_u16 (body); packets > 0 && !body->overran; packets--)
    {
      guint count;

      first += nf_cursor_u8 (body);
      count = nf_cursor_u8 (body);
      for (guint i = first; i < first + (count > 0 ? count : NF_ASE_PALETTE_SIZE); i++)
        {
          NfColor color = { .r = read_channel (body, has_six_bits), .a = 255 };

          color.g = read_channel (body, has_six_bits);
          color.b = read_channel (body, has_six_bits);
          if (i < NF_ASE_PALETTE_SIZE)
            colors[i] = color;
        }
    }
}

static void
read_tileset (NfAseFile *file, NfCursor *body)
{
  const guint32 id = nf_cursor_u32 (body);
  const guint32 flags = nf_cursor_u32 (body);
  NfAseTileset tileset = { .count = nf_cursor_u32 (body),
                           .zero_is_empty = (flags & TILESET_ZERO_IS_EMPTY) != 0 };

  tileset.width = nf_cursor_u16 (body);
  tileset.height = nf_cursor_u16 (body);
  nf_cursor_take (body, 16);                               /* base index, and reserved */
  nf_cursor_string (body);                                 /* name */
  nf_cursor_take (body, flags & TILESET_EXTERNAL ? 8 : 0); /* ids of the file and its tileset */
  if (flags & TILESET_EMBEDDED)
    tileset.data = to_data (nf_cursor_take (body, nf_cursor_u32 (body)), TRUE);
  else
    tileset.count = 0;
  file->has_external_tileset |= (flags & TILESET_EXTERNAL) && !(flags & TILESET_EMBEDDED);
  g_hash_table_insert (file->tilesets, GUINT_TO_POINTER (id), g_memdup2 (&tileset, sizeof tileset));
}

static NfRect
read_rect (NfCursor *body)
{
  int values[4];

  for (int i = 0; i < 4; i++)
    {
      const gint32 value = (gint32) nf_cursor_u32 (body);

      values[i] = CLAMP (value, -NF_MAX_NUMBER, NF_MAX_NUMBER);
    }
  return (NfRect){ values[0], values[1], values[2], values[3] };
}

static gboolean
read_slice (NfAseFile *file, NfCursor *body, GError **error)
{
  const guint32 n_keys = nf_cursor_u32 (body);
  const guint32 flags = nf_cursor_u32 (body);
  NfAseSlice slice = { .has_pivot = (flags & SLICE_PIVOT) != 0 };
  NfCursor name;

  nf_cursor_take (body, 4); /* reserved */
  name = nf_cursor_string (body);
  slice.name = g_utf8_make_valid ((const char *) name.file + name.at, name.end - name.at);
  for (guint32 i = 0; i < n_keys && !body->overran; i++)
    {
      const guint32 frame = nf_cursor_u32 (body);
      NfAseKey key = { MIN (frame, G_MAXUINT16), read_rect (body) };

      if (flags & SLICE_CENTER)
        key.center = read_rect (body);
      nf_cursor_take (body, slice.has_pivot ? 8 : 0);
      nf_ase_slice_add_key (&slice, &key);
    }
  g_array_append_val (file->slices, slice);
  return nf_check_slice_count (file->slices->len, error);
}

/* The other kinds are sRGB. A damaged profile is no reason to refuse the art. */
static void
read_profile (NfAseFile *file, NfCursor body)
{
  const gboolean is_icc = nf_cursor_u16 (&body) == PROFILE_ICC;
  NfCursor profile;

  nf_cursor_take (&body, 14); /* flags, gamma, and reserved */
  profile = nf_cursor_take (&body, nf_cursor_u32 (&body));
  if (is_icc && !body.overran && file->color_space.chunks == NULL)
    nf_color_space_set_profile (&file->color_space, profile.file + profile.at,
                                profile.end - profile.at);
}

gboolean
nf_ase_read_chunk (NfAseParser *self, guint16 type, NfCursor *body, GError **error)
{
  GArray *slices = self->file->slices;
  const gboolean follows_slice = self->last_type == CHUNK_SLICE;

  self->last_type = type;
  switch (type)
    {
    case CHUNK_LAYER:
      return read_layer (self, body, error);
    case CHUNK_CEL:
      return read_cel (self, body, error);
    case CHUNK_SLICE:
      return read_slice (self->file, body, error);
    case CHUNK_TILESET:
      read_tileset (self->file, body);
      return TRUE;
    case CHUNK_COLOR_PROFILE:
      read_profile (self->file, *body);
      return TRUE;
    case CHUNK_PALETTE:
      read_palette (self, body);
      return TRUE;
    case CHUNK_OLD_PALETTE:
    case CHUNK_SIX_BIT_PALETTE:
    case CHUNK_SIX_BIT_PALETTE_AS_PUBLISHED:
      if (!self->has_new_palette)
        read_old_palette (self, body, type != CHUNK_OLD_PALETTE);
      return TRUE;
    case CHUNK_USER_DATA:
      if (follows_slice && nf_cursor_u32 (body) & (USER_DATA_TEXT | USER_DATA_PROPERTIES))
        g_array_index (slices, NfAseSlice, slices->len - 1).has_user_data = TRUE;
      return TRUE;
    default:
      return TRUE;
    }
}
