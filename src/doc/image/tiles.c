#include "doc/image/tiles.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"

gboolean
nf_fail_in_tile (GError **error, guint index, guint n_columns)
{
  /* Translators: this comes before the cause of an error. */
  g_prefix_error (error, _ ("the tile in row %u, column %u: "), index / n_columns + 1,
                  index % n_columns + 1);
  return FALSE;
}

static NfRect
get_rect (const NfTile *tile)
{
  return tile->rect.w > 0 ? tile->rect : nf_image_bounds (tile->image);
}

static gboolean
check_tile (const NfTile *tiles, guint index, guint n_columns, GError **error)
{
  const NfRect rect = get_rect (&tiles[index]);
  const int width = get_rect (&tiles[index % n_columns]).w;
  const int height = get_rect (&tiles[index - index % n_columns]).h;

  if (!nf_image_check_rect (tiles[index].image, rect, error))
    return FALSE;
  return (rect.w == width && rect.h == height) ||
         nf_fail (error, NF_ERROR_INVALID, _ ("it is %d×%d, but its row and column need %d×%d"),
                  rect.w, rect.h, width, height);
}

NfImage *
nf_tiles_join (const NfTile *tiles, guint count, guint n_columns, GError **error)
{
  NfRect places[NF_PIECE_COUNT];
  NfRect place = { 0 };
  NfImage *joined;

  for (guint i = 0; i < count; i++)
    {
      const NfRect rect = get_rect (&tiles[i]);

      if (!check_tile (tiles, i, n_columns, error))
        {
          nf_fail_in_tile (error, i, n_columns);
          if (tiles[i].path != NULL)
            nf_fail_in (error, tiles[i].path);
          return NULL;
        }
      place = i % n_columns == 0 ? (NfRect){ 0, place.y + place.h, rect.w, rect.h }
                                 : (NfRect){ place.x + place.w, place.y, rect.w, rect.h };
      places[i] = place;
    }
  joined = nf_image_new_like (tiles->image, place.x + place.w, place.y + place.h, error);
  for (guint i = 0; joined != NULL && i < count; i++)
    nf_image_copy_rect (joined, places[i].x, places[i].y, tiles[i].image, get_rect (&tiles[i]));
  return joined;
}
