/* What surrounds the panes: their widths, banners, help, and the view that a document reopens in.
 */

#include "config.h"

#include "app/commands/opening.h"
#include "app/dialogs/help-window.h"
#include "app/fixtures.h"
#include "doc/editing/user-state.h"

static NfWindow *
open_small (const char *path)
{
  NfWindow *window = driver_open (path);

  gtk_window_set_default_size (GTK_WINDOW (window), 1024, 600);
  wait_until (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))) == 1024);
  driver_settle ();
  return window;
}

static graphene_rect_t
measure (NfWindow *window, GType type)
{
  graphene_rect_t bounds;

  g_assert_true (
    gtk_widget_compute_bounds (find_type (window, type), GTK_WIDGET (window), &bounds));
  return bounds;
}

static const char *
write_pair (void)
{
  g_autoptr (NfImage) first = test_noise (16, 16, 1);
  g_autoptr (NfImage) second = test_noise (16, 16, 2);

  test_write_image ("a.png", first);
  test_write_image ("b.png", second);
  return test_write ("ui.nine.json",
                     "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", \"image\": \"a.png\" }, "
                     "{ \"name\": \" b;\\n\", \"image\": \"b.png\" } ] }");
}

static gboolean
is_current (NfWindow *window, guint index)
{
  return nf_document_get_selection (nf_window_get_document (window))->current ==
         slice_at (window, index)->id;
}

static void
test_art_has_two_thirds (void)
{
  NfWindow *window = open_small (test_source_path ("data/sample/sample.nine.json"));

  keep_screenshot (window, "small-window");
  g_assert_cmpfloat (measure (window, NF_TYPE_SOURCE_PANE).size.width +
                       measure (window, NF_TYPE_PREVIEW_PANE).size.width,
                     >=, gtk_widget_get_width (GTK_WIDGET (window)) * 2 / 3.);
}

static void
test_banners_move_nothing (void)
{
  g_autoptr (NfImage) sheet = draw_sheet ();
  NfWindow *window = open_small (test_write_image ("ui.png", sheet));
  const GType panes[] = { NF_TYPE_CANVAS, NF_TYPE_PREVIEW_PANE, NF_TYPE_INSPECTOR };
  graphene_rect_t with[G_N_ELEMENTS (panes)];

  nf_open_files (window, (const char *const[]){ test_write ("broken.png", "no image"), NULL });
  wait_until (find_label (window, "Could Not Open") && find_label (window, "Find Sprites"));
  driver_settle ();
  keep_screenshot (window, "banners");
  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++)
    with[i] = measure (window, panes[i]);
  click (find_id (nf_window_get_message_bar (window), "close"));
  click (find_id (find_id (window, "suggestion_bar"), "close"));
  g_assert_false (find_label (window, "Could Not Open") || find_label (window, "Find Sprites"));
  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++)
    {
      const graphene_rect_t without = measure (window, panes[i]);

      g_assert_true (graphene_rect_equal (&with[i], &without));
    }
}

static void
test_search_is_legible (void)
{
  NfWindow *window = open_small (test_source_path ("data/sample/sample.nine.json"));
  GtkLabel *hint = find_type (find_id (window, "search"), GTK_TYPE_LABEL);

  g_assert_cmpstr (gtk_label_get_text (hint), ==, "Search");
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (hint)));
}

static void
test_view_is_restored (void)
{
  const char *path = write_pair ();
  const GdkRGBA red = { 1, 0, 0, 1 };
  NfWindow *window = driver_open (path);
  const NfViewOptions *options;

  nf_document_select (nf_window_get_document (window), slice_at (window, 1)->id);
  g_object_set (nf_window_get_options (window), "scale", 5, "width", 123, "height", 77, "mode",
                NF_MODE_PADDING, "linked", TRUE, "tint", &red, "text", " Go\non", NULL);
  xdo ("key ctrl+w");
  window = driver_open (path);
  options = nf_window_get_options (window);
  g_assert_true (is_current (window, 1));
  g_assert_cmpint (options->scale, ==, 5);
  assert_ints (options->size, 123, 77);
  g_assert_cmpint (options->mode, ==, NF_MODE_PADDING);
  g_assert_true (options->linked && gdk_rgba_equal (&options->tint, &red));
  g_assert_cmpstr (options->text, ==, " Go\non");
  g_assert_false (is_modified (window));
}

static void
test_damaged_view_is_passed_over (void)
{
  g_autoptr (NfProject) project = nf_project_new ("ui", NULL);
  NfWindow *window;

  project->path = g_strdup (write_pair ());
  nf_user_state_write (
    project, "views",
    "[Selection]\nslices=gone;\n[View]\nscale=9999\nmode=newer\ntint=?\nfuture=1\nwidth=50\n");
  window = driver_open (project->path);
  g_assert_true (is_current (window, 0));
  g_assert_cmpint (nf_window_get_options (window)->scale, <=, NF_MAX_SCALE);
  g_assert_cmpint (nf_window_get_options (window)->size.w, ==, 50);
}

static void
test_that_file_shows_the_same_image (void)
{
  NfWindow *window;

  write_pair ();
  window = driver_open (test_path ("b.png"));
  press_label (window, "Open That File");
  g_assert_true (is_current (window, 1));
}

static void
test_font (void)
{
  const char *const font[] = { test_source_path ("data/sample/sample.ttf"), NULL };
  NfWindow *window = driver_open (NULL);

  nf_open_files (window, font);
  wait_until (find_text (window, "open some art first"));
  keep_screenshot (window, "font-alone");
  nf_open_files (window, (const char *const[]){ write_pair (), NULL });
  nf_add_files (window, (const char *const[]){ test_write ("broken.ttf", "no font"), NULL });
  wait_until (find_text (window, "not a TrueType or OpenType font"));
  g_assert_false (is_modified (window));
  nf_add_files (window, font);
  driver_settle ();
  g_assert_cmpstr (nf_window_get_project (window)->state->font.path, ==, font[0]);
  g_assert_cmpint (nf_window_get_project (window)->state->font.size, ==, 12);
  g_assert_cmpuint (count_slices (window), ==, 2);
}

/* Markup that GTK cannot read is a warning, and so fails the test. */
static void
test_help (void)
{
  g_auto (GStrv) pages = g_resources_enumerate_children (RESOURCE_PATH "/help", 0, NULL);
  GtkWindow *help;
  GtkListBox *sections;
  gboolean is_handled;

  driver_open (NULL);
  xdo ("key F1");
  help = top_window ();
  sections = find_id (help, "sections");
  xdo ("key Down");
  g_assert_nonnull (find_text (help, "Drop a PNG"));
  keep_screenshot (help, "help");
  g_signal_emit_by_name (find_text (help, "Drop a PNG"), "activate-link", "opening.md#folders",
                         &is_handled);
  driver_settle ();
  g_assert_nonnull (find_label (find_id (help, "page"), "Folders"));
  for (GStrv page = pages; *page != NULL; page++)
    {
      g_assert_true (nf_help_window_go (NF_HELP_WINDOW (help), *page));
      for (int i = 0; gtk_list_box_get_row_at_index (sections, i) != NULL; i++)
        gtk_list_box_select_row (sections, gtk_list_box_get_row_at_index (sections, i));
    }
  xdo ("key Escape");
  g_assert_true (NF_IS_WINDOW (top_window ()));
}

/* The panes that were built for it never get a document. */
static void
test_closes_after_failing_to_open (void)
{
  NfWindow *window = driver_open (test_write ("broken.png", "no image"));

  wait_until (find_label (window, "Could Not Open"));
  keep_screenshot (window, "start-error");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  wait_until (g_atomic_pointer_get (&window) == NULL);
}

/* Opens the file, checks its engine, and closes it after choosing another unless that is NULL. */
static void
visit (const char *name, const char *expected, const char *chosen)
{
  NfWindow *window = driver_open (test_path (name));

  g_assert_cmpstr (nf_window_get_options (window)->engine, ==, expected);
  if (chosen != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (window), "engine",
                                    g_variant_new_string (chosen));
  xdo ("key ctrl+w");
}

static void
test_engine_stays_with_its_game (void)
{
  static const char *const names[] = { "game/a.png", "one/b.png", "two/c.png" };
  g_autoptr (NfImage) art = test_noise (12, 12, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    test_write_art (names[i], art);
  test_write ("game/project.godot", "config_version=5\n");
  visit ("game/a.png", "godot4", "css");
  visit ("one/b.png", "", "libgdx");
  visit ("two/c.png", "libgdx", NULL);
  visit ("game/a.png", "css", NULL);
  test_write ("two/project.godot", "config_version=5\n");
  visit ("two/c.png", "godot4", NULL);
}

static void
test_engine_outlasts_an_export (void)
{
  write_pair ();
  visit ("ui.nine.json", "", "unity");
  test_write ("ui.nine.json",
              "{ \"ninefold\": 1, \"slices\": [ { \"name\": \"a\", \"image\": \"a.png\" } ],"
              "\"exports\": [ { \"target\": \"godot4\", \"path\": \"ui\" } ] }");
  visit ("ui.nine.json", "unity", NULL);
}

static void
test_reopens_cutting (void)
{
  NfWindow *window = driver_open (write_pair ());

  press_label (window, "Cut Sheet");
  xdo ("key ctrl+w");
  window = driver_open (test_path ("ui.nine.json"));
  g_assert_cmpint (nf_window_get_options (window)->mode, ==, NF_MODE_RECT);
  g_assert_cmpstr (gtk_label_get_text (find_id (window, "guides_label")), ==, "Borders");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/frame/art-has-two-thirds", test_art_has_two_thirds);
  g_test_add_func ("/frame/banners-move-nothing", test_banners_move_nothing);
  g_test_add_func ("/frame/view-is-restored", test_view_is_restored);
  g_test_add_func ("/frame/damaged-view-is-passed-over", test_damaged_view_is_passed_over);
  g_test_add_func ("/frame/that-file-shows-the-same-image", test_that_file_shows_the_same_image);
  g_test_add_func ("/frame/font", test_font);
  g_test_add_func ("/frame/help", test_help);
  g_test_add_func ("/frame/closes-after-failing-to-open", test_closes_after_failing_to_open);
  g_test_add_func ("/frame/engine-stays-with-its-game", test_engine_stays_with_its_game);
  g_test_add_func ("/frame/engine-outlasts-an-export", test_engine_outlasts_an_export);
  g_test_add_func ("/frame/reopens-cutting", test_reopens_cutting);
  g_test_add_func ("/frame/search-is-legible", test_search_is_legible);
  return g_test_run ();
}
