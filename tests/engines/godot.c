#include "engines/godot.h"

void
godot_start_project (void)
{
  stage_copy_fixture ("project.godot", "project.godot");
  stage_copy_fixture ("plugin.cfg", "addons/quit/plugin.cfg");
  stage_copy_fixture ("quit.gd", "addons/quit/quit.gd");
}

void
godot_import (void)
{
  /* On rare runs the editor aborts in a thread of its own. It then gets one more, which must pass.
   */
  stage_run ("sh", "-c", "\"$@\" || { test $? = 134 && \"$@\"; }", "sh", "godot3", "--audio-driver",
             "Dummy", "--video-driver", "GLES2", "--path", ".", "--editor");
}

void
godot_run (const char *script)
{
  stage_copy_fixture (script, script);
  stage_run ("godot3", "--audio-driver", "Dummy", "--path", ".", "--script", script);
}
