/* Runs Godot 3 on a project in the test's folder. */

#pragma once

#include "engines/stage.h"

/* Makes the folder a project, which an export may need to know. */
void godot_start_project (void);

/* Has the editor import the images. */
void godot_import (void);

/* Runs a script of tests/engines/fixtures. */
void godot_run (const char *script);
