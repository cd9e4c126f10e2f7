/* A seeded random walk of pointer, key and menu actions, with animations on and keys that repeat,
 * as on a desktop. Any warning is fatal. */

#include "app/fixtures.h"

#include <X11/XKBlib.h>

#include "app/servers.h"

#define QUICK_STEPS 150
#define REPEAT_DELAY_MS 150
#define REPEAT_INTERVAL_MS 30

static const char *const keys[] = {
  "Tab",
  "shift+Tab",
  "Left",
  "Right",
  "Up",
  "shift+Down",
  "Escape",
  "Delete",
  "b",
  "p",
  "i",
  "s",
  "d",
  "l",
  "o",
  "x",
  "z",
  "3",
  "0",
  "plus",
  "minus",
  "ctrl+z",
  "ctrl+y",
  "ctrl+d",
  "ctrl+a",
  "ctrl+c",
  "ctrl+shift+c",
  "ctrl+shift+v",
  "ctrl+Next",
  "F2",
  "Return",
  "space",
};

/* Those that open a file chooser or write files are left out. */
static const char *const actions[] = {
  "view::single",    "view::sizes",   "view::screen",   "fill::tile",  "fill::stretch",
  "add-pin::across", "add-pin::down", "mode::overhang", "adopt-scale", "find-sprites",
  "fit-to-image",    "zoom::image",   "grid",           "export",      "pack",
  "sprites",         "cells",         "plain",          "mode::pins",
};

static Spot
random_spot (GRand *random, gpointer widget)
{
  return spot_in (widget, g_rand_double (random) * gtk_widget_get_width (widget),
                  g_rand_double (random) * gtk_widget_get_height (widget));
}

static void
activate (NfWindow *window, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_name, &name, &target, NULL));
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
  driver_settle ();
}

static void
hold (const char *key, const char *seconds)
{
  xdo ("keydown %s sleep %s keyup %s", key, seconds, key);
}

static void
take_step (NfWindow *window, GRand *random)
{
  NfEditor *editor = nf_window_get_editor (window);
  const gpointer areas[] = { nf_editor_get_canvas (editor), nf_editor_get_canvas (editor), editor };
  gpointer area = areas[g_rand_int_range (random, 0, G_N_ELEMENTS (areas))];
  const Spot from = random_spot (random, area);
  const Spot to = random_spot (random, area);
  const char *key = keys[g_rand_int_range (random, 0, G_N_ELEMENTS (keys))];
  const int kind = g_rand_int_range (random, 0, 10);

  /* A held Ctrl+D would double the slices until it met their limit. */
  if (kind < 1 && !g_str_equal (key, "ctrl+d"))
    hold (key, "0.4");
  else if (kind < 3)
    xdo ("key %s", key);
  else if (kind < 5)
    activate (window, actions[g_rand_int_range (random, 0, G_N_ELEMENTS (actions))]);
  else if (kind < 7)
    xdo ("mousemove %d %d click %d", from.x, from.y,
         g_rand_boolean (random) ? 1 : g_rand_int_range (random, 3, 6));
  else if (kind < 9)
    drag (from, to);
  else
    xdo (
      "mousemove %d %d mousedown 1 mousemove %d %d sleep 0.03 key %s mousemove_relative 9 9 mouseup 1",
      from.x, from.y, to.x, to.y, key);
}

static void
close_dialogs (NfWindow *window)
{
  for (GtkWindow *top = top_window (); top != GTK_WINDOW (window); top = top_window ())
    gtk_window_close (top);
}

static void
assert_all_valid (NfWindow *window)
{
  for (guint i = 0; i < count_slices (window); i++)
    {
      g_auto (NfResolved) resolved =
        nf_document_resolve (nf_window_get_document (window), slice_at (window, i)->id);

      g_assert_no_error (resolved.problem);
    }
}

static void
test_walk (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);
  NfWindow *window = driver_open (test_source_path ("data/sample/sample.nine.json"));
  NfDocument *document = nf_window_get_document (window);
  g_autoptr (GPtrArray) first = g_ptr_array_ref (nf_window_get_project (window)->state->slices);
  gpointer must_go[] = { window, document, nf_window_get_workspace (window),
                         nf_editor_get_canvas (nf_window_get_editor (window)) };

  for (int step = 0; step < QUICK_STEPS * (g_test_thorough () ? 8 : 1); step++)
    {
      take_step (window, random);
      close_dialogs (window);
      assert_all_valid (window);
    }
  xdo ("key Escape Escape");
  nf_window_commit_typing (window);
  g_assert_true (nf_document_can_undo (document));
  while (nf_document_can_undo (document))
    nf_document_undo (document);
  g_assert_true (nf_slices_equal (nf_document_get_slices (document), first));

  for (gsize i = 0; i < G_N_ELEMENTS (must_go); i++)
    g_object_add_weak_pointer (must_go[i], &must_go[i]);
  gtk_window_destroy (GTK_WINDOW (window));
  for (gsize i = 0; i < G_N_ELEMENTS (must_go); i++)
    wait_until (must_go[i] == NULL);
}

/* Each repeat replaces a toast that is still sliding in. */
static void
test_held_keys (void)
{
  NfWindow *window = open_panel (NULL);

  hold ("ctrl+c", "1.2");
  wait_until (find_text (window, "Copied the preview") != NULL);
  hold ("ctrl+s", "1.2");
  wait_until (find_text (window, "Saved") != NULL);
  g_assert_null (find_text (window, "Copied the preview"));
  wait_until (find_text (window, "Saved") == NULL);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_assert_true (
    XkbSetAutoRepeatRate (get_display (), XkbUseCoreKbd, REPEAT_DELAY_MS, REPEAT_INTERVAL_MS));
  g_test_add_func ("/walk/held-keys", test_held_keys);
  g_test_add_func ("/walk/random", test_walk);
  return g_test_run ();
}
