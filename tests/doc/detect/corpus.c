#include "doc/detect/corpus.h"

#include "doc/image/measure.h"

static void
clear_authored (gpointer data)
{
  Authored *authored = data;

  g_free (authored->name);
  nf_image_unref (authored->image);
}

static GArray *
new_list (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Authored));

  g_array_set_clear_func (list, clear_authored);
  return list;
}

static void
add (GArray *list, const char *file, const NfImage *image, NfRect rect, NfInsets border)
{
  const Authored authored = { g_strdup_printf ("%s at %d,%d", file, rect.x, rect.y),
                              nf_image_ref (image),
                              { rect, border } };

  g_array_append_val (list, authored);
}

NfImage *
corpus_read_image (const char *folder, const char *file)
{
  g_autofree char *name = g_build_filename (folder, file, NULL);

  return test_read_image (test_corpus_path (name));
}

static int
to_int (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

static NfRect
to_rect (char *const *texts)
{
  return (NfRect){ to_int (texts[0]), to_int (texts[1]), to_int (texts[2]), to_int (texts[3]) };
}

NfInsets
corpus_to_insets (char *const *texts)
{
  return (NfInsets){ to_int (texts[0]), to_int (texts[1]), to_int (texts[2]), to_int (texts[3]) };
}

static void
add_panel (GArray *list, char *const *row)
{
  g_autoptr (NfImage) image = corpus_read_image ("panels", row[0]);

  add (list, row[0], image, to_rect (row + 2), corpus_to_insets (row + 6));
}

static void
add_nine_patch (GArray *list, char *const *row)
{
  g_autoptr (NfImage) image = corpus_read_image ("ninepatch", row[0]);
  const NfRect inside = { 1, 1, image->width - 2, image->height - 2 };

  add (list, row[0], image, inside,
       (NfInsets){ to_int (row[3]), to_int (row[4]), inside.w - to_int (strchr (row[3], '-') + 1),
                   inside.h - to_int (strchr (row[4], '-') + 1) });
}

GArray *
corpus_read_panels (void)
{
  g_autoptr (GPtrArray) panels = NULL;
  g_autoptr (GPtrArray) patches = NULL;
  GArray *list;

  if (test_corpus_path (".") == NULL)
    return NULL;
  list = new_list ();
  panels = test_read_table (test_corpus_path ("panels/borders.tsv"));
  for (guint i = 0; i < panels->len; i++)
    add_panel (list, panels->pdata[i]);

  patches = test_read_table (test_corpus_path ("ninepatch/expected.tsv"));
  for (guint i = 0; i < patches->len; i++)
    {
      char *const *row = patches->pdata[i];

      if (g_str_equal (row[7], "aapt") && strchr (row[3], ',') == NULL &&
          strchr (row[4], ',') == NULL)
        add_nine_patch (list, row);
    }
  return list;
}

/* The groups of each match of `pattern` in a file, each a GStrv that starts with the whole match.
 */
static GPtrArray *
match_all (const char *name, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *matches = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (g_regex_match (regex, test_read (test_corpus_path (name)), 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    g_ptr_array_add (matches, g_match_info_fetch_all (match));
  return matches;
}

GArray *
corpus_read_rects (const char *name, const char *pattern)
{
  g_autoptr (GPtrArray) matches = match_all (name, pattern);
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (NfRect));

  for (guint i = 0; i < matches->len; i++)
    {
      const NfRect rect = to_rect ((char **) matches->pdata[i] + 1);

      g_array_append_val (rects, rect);
    }
  return rects;
}

static void
add_splits (GArray *list, const char *stem)
{
  g_autofree char *atlas = g_strdup_printf ("atlases/%s.atlas", stem);
  g_autofree char *png = g_strconcat (stem, ".png", NULL);
  g_autoptr (NfImage) image = corpus_read_image ("atlases", png);
  g_autoptr (GPtrArray) matches =
    match_all (atlas, CORPUS_ATLAS_RECT "\\s+split: *(\\d+), *(\\d+), *(\\d+), *(\\d+)");

  for (guint i = 0; i < matches->len; i++)
    {
      char *const *groups = matches->pdata[i];

      add (list, png, image, to_rect (groups + 1),
           (NfInsets){ to_int (groups[5]), to_int (groups[7]), to_int (groups[6]),
                       to_int (groups[8]) });
    }
}

GArray *
corpus_read_splits (void)
{
  static const char *const stems[] = {
    "libgdx-commodore64/uiskin",      "libgdx-glassy/glassy-ui", "libgdx-kenney-blue/ui-blue",
    "libgdx-kenney-pixel/skin",       "libgdx-metal/metal-ui",   "libgdx-pixthulhu/pixthulhu-ui",
    "libgdx-shade-new-syntax/uiskin",
  };
  GArray *list;

  if (test_corpus_path (".") == NULL)
    return NULL;
  list = new_list ();
  for (guint i = 0; i < G_N_ELEMENTS (stems); i++)
    add_splits (list, stems[i]);
  return list;
}

/* Whether each pixel of `area` is within 8 of those that follow it in the direction `dx`, `dy`. */
static gboolean
is_flat_along (const NfImage *image, NfRect area, int dx, int dy)
{
  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      for (int u = x, v = y; u < area.x + area.w && v < area.y + area.h; u += dx, v += dy)
        if (nf_color_difference (nf_color_premultiply (*nf_image_at (image, x, y)),
                                 nf_color_premultiply (*nf_image_at (image, u, v))) > 8)
          return FALSE;
  return TRUE;
}

gboolean
authored_is_flat (const Authored *authored)
{
  const NfRect rect = authored->slice.rect;
  const NfRect middle = nf_piece_rect (&authored->slice, NF_MIDDLE);

  return nf_rect_area (middle) > 0 &&
         is_flat_along (authored->image, (NfRect){ middle.x, rect.y, middle.w, rect.h }, 1, 0) &&
         is_flat_along (authored->image, (NfRect){ rect.x, middle.y, rect.w, middle.h }, 0, 1);
}
