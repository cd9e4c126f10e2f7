#include "doc/codecs/aseprite/file.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"
#include "doc/codecs/aseprite/chunks.h"

#define FILE_MAGIC 0xa5e0
#define FRAME_MAGIC 0xf1fa
#define HEADER_SIZE 128
#define FRAMES_AT 6
#define DEPTH_AT 12

enum
{
  HAS_LAYER_OPACITY = 1,
  GROUPS_BLEND = 2,
};

gboolean
nf_ase_fail (GError **error, gsize offset, const char *cause)
{
  return nf_fail (error, NF_ERROR_INVALID, _ ("the Aseprite file is damaged near byte %lu: %s"),
                  (unsigned long) offset, cause);
}

/* A WebP or a JPEG may have a length where the magic number is, but has text where the depth is. */
gboolean
nf_ase_sniff (GBytes *bytes)
{
  NfCursor cursor = nf_cursor_over (bytes);
  guint16 magic;

  nf_cursor_take (&cursor, 4); /* size of the file */
  magic = nf_cursor_u16 (&cursor);
  nf_cursor_take (&cursor, DEPTH_AT - FRAMES_AT);
  return magic == FILE_MAGIC && nf_cursor_u16 (&cursor) <= G_MAXUINT8;
}

/* A frame or a chunk starts with a size that counts itself. */
static NfCursor
take_sized (NfCursor *cursor)
{
  const guint32 size = nf_cursor_u32 (cursor);

  return nf_cursor_take (cursor, MAX (size, sizeof size) - sizeof size);
}

static gboolean
read_chunk (NfAseParser *parser, NfCursor *frame, GError **error)
{
  const gsize start = frame->at;
  NfCursor body = take_sized (frame);
  const guint16 type = nf_cursor_u16 (&body);

  if (!body.overran && !nf_ase_read_chunk (parser, type, &body, error))
    return FALSE;
  return !body.overran || nf_ase_fail (error, start, _ ("a chunk is cut short"));
}

static gboolean
read_frame (NfAseParser *parser, NfCursor *cursor, GError **error)
{
  const NfAseFile *file = parser->file;
  const NfAseFrame frame = { file->cels->len, 0, file->palettes->len - 1 };
  const gsize start = cursor->at;
  NfCursor body = take_sized (cursor);
  const guint16 magic = nf_cursor_u16 (&body);
  const guint16 short_count = nf_cursor_u16 (&body);
  guint32 count;

  nf_cursor_take (&body, 4); /* duration, and reserved */
  count = nf_cursor_u32 (&body);
  if (cursor->overran)
    return nf_ase_fail (error, cursor->end, _ ("the file ends too soon"));
  if (body.overran || magic != FRAME_MAGIC)
    return nf_ase_fail (error, start, _ ("a frame should start here"));

  g_array_append_val (file->frames, frame);
  for (count = count > 0 ? count : short_count; count > 0; count--)
    if (!read_chunk (parser, &body, error))
      return FALSE;
  return TRUE;
}

/* Returns the number of frames. */
static int
read_header (NfAseParser *parser, NfCursor header)
{
  NfAseFile *file = parser->file;
  int n_frames;
  int depth;
  guint32 flags;
  guint8 aspect[2];

  nf_cursor_take (&header, FRAMES_AT);
  n_frames = nf_cursor_u16 (&header);
  file->width = nf_cursor_u16 (&header);
  file->height = nf_cursor_u16 (&header);
  depth = nf_cursor_u16 (&header);
  flags = nf_cursor_u32 (&header);
  nf_cursor_take (&header, 10); /* speed, and reserved */
  file->transparent_index = nf_cursor_u8 (&header);
  nf_cursor_take (&header, 5); /* reserved, and the number of colours */
  aspect[0] = nf_cursor_u8 (&header);
  aspect[1] = nf_cursor_u8 (&header);

  file->pixel_size = depth == 8 || depth == 16 || depth == 32 ? depth / 8 : 0;
  file->groups_blend = (flags & GROUPS_BLEND) != 0;
  file->has_oblong_pixels = aspect[0] != aspect[1] && aspect[0] > 0 && aspect[1] > 0;
  parser->has_layer_opacity = (flags & HAS_LAYER_OPACITY) != 0;
  return n_frames;
}

static gboolean
read_file (NfAseFile *file, NfCursor cursor, GError **error)
{
  g_autoptr (GHashTable) cels = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (int));
  NfAseParser parser = { .file = file, .cels = cels, .groups = groups };
  const int n_frames = read_header (&parser, nf_cursor_take (&cursor, HEADER_SIZE));

  if (cursor.overran)
    return nf_ase_fail (error, cursor.end, _ ("the file ends too soon"));
  if (n_frames == 0)
    return nf_ase_fail (error, FRAMES_AT, _ ("there are no frames"));
  if (file->pixel_size == 0)
    return nf_ase_fail (error, DEPTH_AT, _ ("the colour depth is not 8, 16 or 32"));
  for (int i = 0; i < n_frames; i++)
    if (!read_frame (&parser, &cursor, error))
      return FALSE;
  return TRUE;
}

static void
clear_slice (gpointer data)
{
  g_free (((NfAseSlice *) data)->name);
}

NfAseFile *
nf_ase_file_parse (GBytes *bytes, GError **error)
{
  g_autoptr (NfAseFile) self = g_new0 (NfAseFile, 1);

  self->frames = g_array_new (FALSE, FALSE, sizeof (NfAseFrame));
  self->layers = g_array_new (FALSE, FALSE, sizeof (NfAseLayer));
  self->cels = g_array_new (FALSE, FALSE, sizeof (NfAseCel));
  self->palettes = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (NfAsePalette)), 1);
  self->slices = g_array_new (FALSE, FALSE, sizeof (NfAseSlice));
  self->tilesets = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_array_set_clear_func (self->slices, clear_slice);
  return read_file (self, nf_cursor_over (bytes), error) ? g_steal_pointer (&self) : NULL;
}

void
nf_ase_file_free (NfAseFile *self)
{
  g_clear_pointer (&self->color_space.chunks, g_bytes_unref);
  g_array_unref (self->frames);
  g_array_unref (self->layers);
  g_array_unref (self->cels);
  g_array_unref (self->palettes);
  g_array_unref (self->slices);
  g_hash_table_unref (self->tilesets);
  g_free (self);
}

void
nf_ase_slice_add_key (NfAseSlice *self, const NfAseKey *key)
{
  if (key->bounds.w <= 0 || key->bounds.h <= 0)
    return;
  if (self->key.bounds.w == 0)
    self->key = *key;
  else if (!nf_rect_equal (key->bounds, self->key.bounds) ||
           !nf_rect_equal (key->center, self->key.center))
    self->is_animated = TRUE;
}
