#include "doc/codecs/aseprite/cels.h"

#include <glib/gi18n.h>
#include <zlib.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"

/* Deflate cannot do better, so data that promises more is damaged. */
#define BEST_COMPRESSION 1032

#define RUN_LENGTH 256

/* A block of pixels in the file's own depth: the first, and the steps in pixels from it. */
typedef struct
{
  const guint8 *first;
  gssize across, down;
} Block;

typedef struct
{
  const NfAsePainter *painter;
  NfImage *canvas;
  NfAseMode mode;
  int opacity;
} Brush;

static GBytes *
unpack (const NfAseData *data, gsize size, GError **error)
{
  g_autofree guint8 *pixels = NULL;
  uLongf filled = size;
  int status;

  if (size / (data->is_compressed ? BEST_COMPRESSION : 1) > data->length)
    {
      nf_ase_fail (error, data->offset, _ ("there are too few pixels"));
      return NULL;
    }
  if (!data->is_compressed || size == 0)
    return g_bytes_new_static (data->start, size);
  pixels = g_try_malloc (size);
  status = pixels != NULL ? uncompress (pixels, &filled, data->start, data->length) : Z_MEM_ERROR;
  if (status == Z_MEM_ERROR)
    nf_fail (error, NF_ERROR_LIMIT, _ ("there is not enough memory to inflate the pixels"));
  else if (status == Z_DATA_ERROR || filled < size)
    nf_ase_fail (error, data->offset, _ ("the compressed pixels do not inflate"));
  else
    return g_bytes_new_take (g_steal_pointer (&pixels), size);
  return NULL;
}

static void
to_colors (
  const NfAsePainter *painter, const guint8 *first, gssize step, int count, NfColor *colors)
{
  const int size = painter->file->pixel_size;

  for (int i = 0; i < count; i++)
    {
      const guint8 *p = first + i * step * size;

      colors[i] = size == 4   ? (NfColor){ p[0], p[1], p[2], p[3] }
                  : size == 2 ? (NfColor){ p[0], p[0], p[0], p[1] }
                              : painter->palette.colors[p[0]];
    }
}

static void
draw_block (const Brush *brush, const Block *block, NfRect rect)
{
  const NfRect shown = nf_rect_intersect (rect, nf_image_bounds (brush->canvas));
  NfColor run[RUN_LENGTH];

  for (int y = shown.y; y < shown.y + shown.h; y++)
    for (int x = shown.x; x < shown.x + shown.w; x += RUN_LENGTH)
      {
        const int count = MIN (RUN_LENGTH, shown.x + shown.w - x);
        const gssize index = (x - rect.x) * block->across + (y - rect.y) * block->down;

        to_colors (brush->painter, block->first + index * brush->painter->file->pixel_size,
                   block->across, count, run);
        nf_ase_blend (nf_image_at (brush->canvas, x, y), run, count, brush->mode, brush->opacity);
      }
}

static void
draw_tile (const Brush *brush, const NfAseCel *cel, guint32 tile, const guint8 *pixels, NfRect rect)
{
  const gboolean is_turned = (tile & cel->diagonal_mask) != 0;
  const int size = brush->painter->file->pixel_size;
  Block block = { pixels, is_turned ? rect.w : 1, is_turned ? 1 : rect.w };
  /* Turning an oblong tile leaves only a square of it in place. */
  const NfSize kept = { is_turned ? MIN (rect.w, rect.h) : rect.w,
                        is_turned ? MIN (rect.w, rect.h) : rect.h };

  if (tile & cel->x_flip_mask)
    {
      block.first += (kept.w - 1) * block.across * size;
      block.across = -block.across;
      rect.x += rect.w - kept.w;
    }
  if (tile & cel->y_flip_mask)
    {
      block.first += (kept.h - 1) * block.down * size;
      block.down = -block.down;
      rect.y += rect.h - kept.h;
    }
  draw_block (brush, &block, (NfRect){ rect.x, rect.y, kept.w, kept.h });
}

static void
draw_tiles (const Brush *brush, const NfAseCel *cel, const guint32 *map, const guint8 *tiles)
{
  const NfAseTileset *set = nf_ase_cel_get_tileset (brush->painter->file, cel);
  const gsize tile_size = (gsize) set->width * set->height * brush->painter->file->pixel_size;
  const NfImage *canvas = brush->canvas;

  for (int row = 0, y = cel->rect.y; row < cel->rect.h && y < canvas->height;
       row++, y += set->height)
    for (int column = 0, x = cel->rect.x; column < cel->rect.w && x < canvas->width;
         column++, x += set->width)
      {
        const guint32 tile = GUINT32_FROM_LE (map[(gsize) row * cel->rect.w + column]);
        const guint32 id = tile & cel->id_mask;

        if (id < set->count && (id > 0 || !set->zero_is_empty))
          draw_tile (brush, cel, tile, tiles + id * tile_size,
                     (NfRect){ x, y, set->width, set->height });
      }
}

static const guint8 *
load_tiles (const NfAsePainter *painter, const NfAseTileset *set, GError **error)
{
  GBytes *tiles = g_hash_table_lookup (painter->tiles, set);

  if (tiles == NULL)
    {
      tiles =
        unpack (&set->data,
                (gsize) set->count * set->width * set->height * painter->file->pixel_size, error);
      if (tiles == NULL)
        return NULL;
      g_hash_table_insert (painter->tiles, (gpointer) set, tiles);
    }
  return g_bytes_get_data (tiles, NULL);
}

const NfAseTileset *
nf_ase_cel_get_tileset (const NfAseFile *file, const NfAseCel *cel)
{
  const guint32 id = g_array_index (file->layers, NfAseLayer, cel->layer).tileset;
  const NfAseTileset *set = g_hash_table_lookup (file->tilesets, GUINT_TO_POINTER (id));

  return cel->is_tilemap && set != NULL && set->count > 0 && set->width > 0 && set->height > 0
           ? set
           : NULL;
}

gboolean
nf_ase_cel_draw (const NfAsePainter *painter, const NfAseCel *cel, NfImage *canvas, GError **error)
{
  const NfAseFile *file = painter->file;
  const NfAseLayer *layer = &g_array_index (file->layers, NfAseLayer, cel->layer);
  const NfAseTileset *set = nf_ase_cel_get_tileset (file, cel);
  const Brush brush = { painter, canvas, layer->mode,
                        nf_ase_multiply (cel->opacity, layer->opacity) };
  const gsize unit = cel->is_tilemap ? sizeof (guint32) : (gsize) file->pixel_size;
  g_autoptr (GBytes) data = unpack (&cel->data, unit * cel->rect.w * cel->rect.h, error);
  const guint8 *tiles;

  if (data == NULL)
    return FALSE;
  if (!cel->is_tilemap)
    draw_block (&brush, &(Block){ g_bytes_get_data (data, NULL), 1, cel->rect.w }, cel->rect);
  if (set == NULL)
    return TRUE;
  tiles = load_tiles (painter, set, error);
  if (tiles != NULL)
    draw_tiles (&brush, cel, g_bytes_get_data (data, NULL), tiles);
  return tiles != NULL;
}
