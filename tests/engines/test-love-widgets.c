/* The Lua module restates the core's widget layout, so it is held to it at every pixel. */

#include "doc/documents.h"
#include "doc/export/export.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/samples.h"
#include "doc/widgets/kit.h"
#include "engines/stage.h"

/* As in fixtures/widgets.lua. */
#define CELL 96
#define COLUMNS 24
#define MARGIN 8

#define SLICES 120
#define WIDGETS 96
#define CASES (COLUMNS * 32)

static void
run_love (const char *cases)
{
  test_write ("cases.lua", cases);
  stage_copy_fixture ("conf.lua", "conf.lua");
  stage_copy_fixture ("widgets.lua", "main.lua");
  stage_run ("love", ".");
}

static const char *
spell (bool flag)
{
  return flag ? "true" : "false";
}

static void
append_case (GString *lua, const NfWidgetArt *art, NfRect target, float scale, NfWidgetState state)
{
  g_autofree char *name = nf_quote (art->entry->name, NF_QUOTE_LUA);

  g_string_append_printf (
    lua,
    "{ %s, %d, %d, { value = %d / 8, page = %d / 4, hovered = %s, pressed = %s, focused = %s, "
    "disabled = %s, selected = %s, width = %d, height = 9, ",
    name, target.w, target.h, (int) (state.value * 8), (int) (state.page * 4),
    spell (state.hovered), spell (state.pressed), spell (state.focused), spell (state.disabled),
    spell (state.selected), target.w % 7);
  if (scale > 0)
    g_string_append_printf (lua, "scale = %d / 4", (int) (scale * 4));
  g_string_append (lua, " } },\n");
}

static void
append_measures (
  GString *out, const NfWidget *widget, NfRect target, float scale, NfWidgetState state)
{
  const NfWidgetLayout layout = nf_widget_layout (widget, target, scale, state);
  const NfSize least = nf_widget_min_size (widget, (NfSize){ target.w % 7, 9 }, scale);
  const double value = nf_widget_value_at (widget, target, scale, state.page, 30, 40);

  g_string_append_printf (out, "%d %d %d %d | %d %d | %d %d | %d\n", layout.content.x,
                          layout.content.y, layout.content.w, layout.content.h, least.w, least.h,
                          layout.text.r, layout.text.g, (int) (value * 4096 + 0.5));
}

static NfBitmap
get_cell (const NfImage *picture, int index)
{
  return (NfBitmap){ nf_image_at (picture, index % COLUMNS * CELL, index / COLUMNS * CELL), CELL,
                     CELL, picture->width * 4 };
}

static NfImage *
new_ground (int cases)
{
  NfImage *image = nf_image_new (COLUMNS * CELL, (cases + COLUMNS - 1) / COLUMNS * CELL, NULL);

  for (int i = 0; i < image->width * image->height; i++)
    image->pixels[i].a = 255;
  return image;
}

/* One slice is called “widgets”, and the widgets have the names of slices. */
static NfProject *
new_kit (void)
{
  NfProject *project = sample_project ("ui", SLICES);

  for (guint i = 0; i < SLICES; i++)
    ((NfSliceEntry *) project->state->slices->pdata[i])->settings.filter = NF_NEAREST;
  nf_slice_entry_set_name (project->state->slices->pdata[SLICES - 1], "widgets");
  sample_add_widgets (project, WIDGETS);
  nf_project_load_images (project);
  return project;
}

static void
assert_same_lines (const char *theirs, const char *ours)
{
  g_auto (GStrv) found = g_strsplit (theirs, "\n", -1);
  g_auto (GStrv) wanted = g_strsplit (ours, "\n", -1);

  for (int i = 0; wanted[i] != NULL; i++)
    if (g_strcmp0 (found[i], wanted[i]) != 0)
      g_error ("line %d is “%s”, not “%s”", i + 1, found[i], wanted[i]);
}

static void
test_random (void)
{
  static const float scales[] = { 0, 0, 1, 1, 2, 3, 0.5F, 1.25F };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_autoptr (NfProject) project = new_kit ();
  g_autoptr (GPtrArray) arts = nf_project_resolve_widgets (project);
  g_autoptr (GString) lua =
    g_string_new ("local ui = require 'kit.ui'\nreturn { ui, ui['widgets-2'], {\n");
  g_autoptr (GString) measures = g_string_new (G_STRINGIFY (SLICES) " slices\n");
  g_autoptr (NfImage) ours = new_ground (CASES);

  for (int i = 0; i < CASES; i++)
    {
      const NfWidgetArt *art = arts->pdata[i % WIDGETS];
      const NfRect target = { MARGIN, MARGIN, g_rand_int_range (random, 1, 81),
                              g_rand_int_range (random, 1, 81) };
      const float scale = scales[g_rand_int_range (random, 0, G_N_ELEMENTS (scales))];
      const NfWidgetState state = sample_state (g_rand_int (random));
      const NfBitmap cell = get_cell (ours, i);

      draw_widget_art (art, &cell, target, scale, state);
      append_case (lua, art, target, scale, state);
      append_measures (measures, &art->widget, target, scale, state);
    }
  nf_export_free (sample_export (project, "love", "kit"));
  run_love (g_string_append (lua, "} }\n")->str);
  assert_same_lines (test_read (test_path ("measures.txt")), measures->str);
  assert_same_pixels ("theirs.png", ours);
}

/* The sample's “H” is 5 by 7, with 3 rows above it in a line of 12, and a column after it. */
static void
draw_h (NfImage *picture, int left, int top, NfColor color)
{
  for (int y = 0; y < 7 * 3; y++)
    for (int x = 0; x < 5 * 3; x++)
      if (x / 3 % 4 == 0 || y / 3 == 3)
        *nf_image_at (picture, left + x, top + 3 * 3 + y) = color;
}

static void
test_label (void)
{
  NfProject *kit = (NfProject *) open_file (test_source_path ("data/sample/sample.nine.json"));
  const NfRect target = { MARGIN, MARGIN, 78, 57 };
  g_autoptr (NfImage) ours = new_ground (1);
  const NfBitmap cell = get_cell (ours, 0);
  g_autoptr (GPtrArray) arts = NULL;
  NfWidgetLayout layout;

  nf_project_load_images (kit);
  arts = nf_project_resolve_widgets (kit);
  layout = draw_widget_art (arts->pdata[nf_widgets_find_name (kit->state->widgets, "button")],
                            &cell, target, 0, (NfWidgetState){ .pressed = true });
  draw_h (ours, layout.content.x + (layout.content.w - 6 * 3) / 2, layout.content.y, layout.text);

  nf_export_free (sample_export (kit, "love", "kit"));
  run_love ("local ui = require 'kit.sample'\n"
            "return { ui, ui.widgets, { { 'button', 78, 57, { pressed = true, text = 'H' } } } }");
  assert_same_pixels ("theirs.png", ours);
  assert_contains (test_read (test_path ("measures.txt")), " | 60 57 | ");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/love-widgets/random", test_random);
  g_test_add_func ("/love-widgets/label", test_label);
  return g_test_run ();
}
