#include "doc/editing/game.h"

#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/formats/godot/tres.h"
#include "doc/formats/registry.h"

#define GODOT_VERSION_KEY "config_version="
#define FIRST_GODOT4_VERSION 5

typedef struct
{
  const char *target; /* NULL where there is no game */
  char *folder;       /* for its interface */
} Game;

static void
clear_game (Game *game)
{
  g_free (game->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, clear_game)

static Game
find_godot (const char *root)
{
  g_autofree char *path = g_build_filename (root, NF_GODOT_PROJECT, NULL);
  g_autoptr (GBytes) text = nf_path_read (path, NF_MAX_TEXT_MIB, NULL);
  const char *key = text != NULL && g_bytes_get_size (text) > 0
                      ? strstr (g_bytes_get_data (text, NULL), GODOT_VERSION_KEY)
                      : NULL;
  const gboolean is_old = key != NULL && g_ascii_strtoll (key + strlen (GODOT_VERSION_KEY), NULL,
                                                          10) < FIRST_GODOT4_VERSION;

  if (text == NULL)
    return (Game){ 0 };
  return (Game){ is_old ? "godot3" : "godot4", g_build_filename (root, "ui", NULL) };
}

/* Unity keeps its settings beside an image, so art that it already sees is exported in place. */
static Game
find_unity (const char *root, const char *art)
{
  g_autofree char *assets = g_build_filename (root, "Assets", NULL);
  const NfFormat *unity = nf_format_find_target ("unity", NULL);

  if (!g_file_test (assets, G_FILE_TEST_IS_DIR))
    return (Game){ 0 };
  return (Game){ unity->id, unity->reaches (assets, art) ? g_path_get_dirname (art)
                                                         : g_build_filename (assets, "UI", NULL) };
}

/* The nearest game at or above `place`. A folder called Assets in the home folder is none. */
static Game
find_game_above (const char *place, const char *art)
{
  g_autofree char *parent = g_path_get_dirname (place);
  Game game;

  if (g_str_equal (parent, place) || g_str_equal (place, g_get_home_dir ()))
    return (Game){ 0 };
  game = find_godot (place);
  if (game.target == NULL)
    game = find_unity (place, art);
  return game.target != NULL ? game : find_game_above (parent, art);
}

static Game
find_game (const NfProject *project)
{
  const GPtrArray *slices = project->state->slices;
  const char *file = nf_project_get_main_file (project);
  const char *art =
    slices->len > 0 ? nf_image_source_get_base (nf_slices_at (slices, 0)->source)->path : NULL;
  const Game game = file != NULL ? find_game_above (file, art != NULL ? art : file) : (Game){ 0 };

  return game.target == NULL && art != NULL ? find_game_above (art, art) : game;
}

/* The target that updates the file in place, or NULL. */
static const char *
find_updater (const char *path)
{
  const NfFormat *named = nf_format_for_name (path);
  g_autoptr (NfInput) input =
    named != NULL && named->syntax != NF_SYNTAX_BINARY ? nf_format_open (path, NULL) : NULL;

  if (input == NULL ||
      !g_strv_contains ((const char *const[]){ "unity", "godot4", "libgdx", "texturepacker", NULL },
                        input->format->id))
    return NULL;
  /* One reader takes the files of both versions of Godot. */
  return strstr (input->text, " format=2") != NULL ? "godot3" : input->format->id;
}

/* Goes up from `folder` until it holds `path`. */
static void
widen (char **folder, const char *path)
{
  g_autofree char *way = nf_path_relative (*folder, path);

  for (const char *step = way; g_str_has_prefix (step, "../"); step += strlen ("../"))
    {
      g_autofree char *old = *folder;

      *folder = g_path_get_dirname (old);
    }
}

/* The export that puts edits back into the files that the slices came from, or NULL. */
static NfExportPreset *
find_update (const NfProject *project)
{
  g_autoptr (GPtrArray) origins = nf_slices_origins (project->state->slices);
  const NfFormat *kind = NULL;
  const char *target = NULL;
  g_autofree char *folder = NULL;

  for (guint i = 0; i < origins->len; i++)
    {
      const char *path = ((const NfOrigin *) origins->pdata[i])->path;

      if (target == NULL && (target = find_updater (path)) != NULL)
        {
          kind = nf_format_for_name (path);
          folder = g_path_get_dirname (path);
        }
      if (target != NULL && nf_format_for_name (path) == kind)
        widen (&folder, path);
    }
  return target != NULL ? nf_export_preset_new (target, folder) : NULL;
}

/* The latest export to an engine, or else the latest of any kind. */
static const NfFormat *
find_exported (const GPtrArray *presets)
{
  const NfFormat *found = NULL;

  for (guint i = 0; i < presets->len; i++)
    {
      const NfFormat *format =
        nf_format_find_target (((const NfExportPreset *) presets->pdata[i])->target, NULL);

      if (format != NULL && (found == NULL || format->is_engine || !found->is_engine))
        found = format;
    }
  return found;
}

const char *
nf_guess_target (const NfProject *project)
{
  const NfFormat *exported = find_exported (project->state->exports);
  g_auto (Game) game = exported == NULL ? find_game (project) : (Game){ 0 };
  g_autoptr (NfExportPreset) update = exported == NULL ? find_update (project) : NULL;
  const NfFormat *origin = update != NULL ? nf_format_find_target (update->target, NULL) : NULL;

  if (exported != NULL)
    return exported->id;
  /* Any engine may use an atlas, so the game around it says more. */
  return origin != NULL && (origin->atlas == NULL || game.target == NULL) ? origin->id
                                                                          : game.target;
}

char *
nf_suggest_folder (const NfProject *project, const char *target)
{
  const char *file = nf_project_get_main_file (project);
  g_autofree char *base = file != NULL ? g_path_get_dirname (file) : NULL;
  g_autoptr (NfExportPreset) update = find_update (project);
  g_auto (Game) game = find_game (project);

  if (update != NULL && g_str_equal (update->target, target))
    return g_strdup (update->folder);
  if (g_strcmp0 (game.target, target) == 0)
    return g_steal_pointer (&game.folder);
  /* Some targets write a file for each slice, so they get a folder apart from the art. */
  return base != NULL ? g_build_filename (base, "export", NULL) : NULL;
}
