---@meta
-- `boxwright schema lua` writes this file from the field tables and the list of commands.

---Two numbers. One that was read from the project also has x and y, and can be added and scaled.
---@class Vector
---@field [integer] number
---@field x? number
---@field y? number
---@operator add(Vector): Vector
---@operator sub(Vector): Vector
---@operator mul(number|Vector): Vector
---@operator div(number|Vector): Vector
---@operator unm: Vector

---@class Problem
---@field severity "error"|"warning"
---@field text string
---@field body? string # The id of the item that it is about.

---@class boxwright
---@field args table<string, string> # What `--arg` and `--read` have given.
---@field projectName string # The name of the project's file, without its suffix.
boxwright = {}

---@alias Command
---| "animation.add" # Adds an animation to the body.
---| "animation.delete" # Deletes the animation.
---| "arrange.alignBottom" # Lines up the bottom edges.
---| "arrange.alignCenter" # Lines up the middles, one above the other.
---| "arrange.alignLeft" # Lines up the left edges.
---| "arrange.alignMiddle" # Lines up the middles, side by side.
---| "arrange.alignRight" # Lines up the right edges.
---| "arrange.alignTop" # Lines up the top edges.
---| "arrange.backward" # Draws the selection one place further back.
---| "arrange.distributeX" # Spaces evenly from left to right.
---| "arrange.distributeY" # Spaces evenly from bottom to top.
---| "arrange.flipX" # Flips from left to right.
---| "arrange.flipY" # Flips upside down.
---| "arrange.forward" # Draws the selection one place further in front.
---| "arrange.group" # Makes a group of the items, and returns its name.
---| "arrange.hide" # Hides the items in the editor.
---| "arrange.showAll" # Shows every hidden item again, and selects them.
---| "arrange.toBack" # Draws the selection behind all else.
---| "arrange.toFront" # Draws the selection in front of all else.
---| "arrange.turnLeft" # Turns a quarter counter-clockwise.
---| "arrange.turnRight" # Turns a quarter clockwise.
---| "arrange.ungroup" # Takes the items out of their groups.
---| "body.centerOrigin" # Moves the origin to the center of mass, and leaves the shapes where they are.
---| "body.join" # Moves all parts into the hindmost body.
---| "body.parent" # Lets a kinematic body carry the selected ones.
---| "body.split" # Gives each part a body of its own.
---| "body.trace" # Traces each body's first image into shapes, in place of those traced before.
---| "edit.delete" # Deletes the selection.
---| "edit.duplicate" # Copies the selection, and selects the copies.
---| "effect.add" # Adds an effect, and returns its id.
---| "effect.delete" # Deletes an effect.
---| "file.unlinkMaps" # Keeps what the linked maps have given, and forgets their files.
---| "file.upgrade" # Raises the exported level's version to the newest.
---| "frame.add" # Adds a frame after the selected one.
---| "frame.addLink" # Lets a button lead from the frames to another animation.
---| "frame.delete" # Deletes the frames.
---| "frame.duplicate" # Copies the frames.
---| "frame.fillBetween" # Blends the shapes from the first selected frame to the last.
---| "frame.ownShapes" # Moves the shapes between the body and its frame.
---| "frame.removePicture" # Takes the frames' pictures away.
---| "joint.select" # Selects the joints of the selected bodies.
---| "joint.settle" # Makes the bodies' present pose the joint's rest.
---| "key.duplicate" # Copies the keys to that time.
---| "key.reverse" # Makes the path go the other way.
---| "key.set" # Gives each body a path key at that time.
---| "key.smooth" # Makes the motion pass through the keys without a jolt.
---| "key.stretch" # Scales the keys' times, from the first on.
---| "key.wait" # Adds a pause after the key.
---| "layer.add" # Adds a layer, and returns its id.
---| "layer.delete" # Deletes a layer.
---| "material.add" # Adds a material, and returns its id.
---| "material.assign" # Gives the selected shapes a material.
---| "material.delete" # Deletes a material.
---| "material.selectUsers" # Selects what is made of a material.
---| "path.backAndForth" # Gives each body a path to the side and back.
---| "path.circle" # Gives each body a path around the pivot.
---| "path.close" # Makes the path end where it starts.
---| "path.constantSpeed" # Times the keys by the distances between them.
---| "path.pendulum" # Makes each body swing below the pivot.
---| "path.remove" # Removes the path.
---| "path.spin" # Makes each body turn on the spot.
---| "path.stagger" # Spreads the bodies' phases evenly.
---| "play.addCart" # Adds a cart with two driven wheels.
---| "play.addCharacter" # Adds a platformer character that stands at the point.
---| "play.addPatrol" # Adds a body that walks back and forth.
---| "prefab.addKit" # Adds the kit's prefabs, such as hero, coin, spikes and goal.
---| "prefab.apply" # Writes the instance's overrides into its prefab.
---| "prefab.delete" # Deletes a prefab.
---| "prefab.make" # Turns the selection into a prefab and one instance, and returns the prefab's id.
---| "prefab.makeEach" # Makes a prefab of each body.
---| "prefab.makeSettings" # Makes the overridden fields the settings that every instance shows first.
---| "prefab.place" # Adds an instance, and returns its id.
---| "prefab.rename" # Changes a prefab's name, and keeps its id.
---| "prefab.revert" # Drops all overrides.
---| "prefab.unpack" # Turns instances into plain bodies.
---| "props.lay" # Lays pictures or prefabs along a stroke.
---| "sequence.add" # Adds a sequence, and returns its id.
---| "sequence.addCue" # Adds a cue to the current sequence.
---| "sequence.join" # Puts the paths on the clock of the current sequence.
---| "shape.cornerPoints" # Takes the points' handles away.
---| "shape.digCave" # Subtracts, and keeps what was cut out as a back wall.
---| "shape.grow" # Moves the outline outward, or inward for a negative distance.
---| "shape.intersect" # Keeps only what the shapes share.
---| "shape.roundCorners" # Rounds the corners.
---| "shape.simplify" # Drops the points that hardly matter.
---| "shape.smoothPoints" # Gives the points curve handles.
---| "shape.subtract" # Cuts the other shapes out of the hindmost.
---| "shape.toPolygon" # Turns boxes, circles, capsules and hills into polygons.
---| "shape.union" # Unites the shapes.

---@class Project
---@field world? World # Gravity, the step rate and the camera.
---@field export? Export # Where and how the editor exports.
---@field libraries? string[] # Projects whose definitions this one uses.
---@field maps? Map[]|table<string, Map> # Maps that stay linked.
---@field materials? Material[]|table<string, Material> # What shapes are made of.
---@field materialPairs? MaterialPair[] # An exact pair beats *; of equals, the later holds.
---@field effects? Effect[]|table<string, Effect> # Particles and sounds that contacts set off.
---@field collisionLayers? CollisionLayer[]|table<string, CollisionLayer> # The names of the filter bits.
---@field propertyDefinitions? PropertyDefinition[]|table<string, PropertyDefinition> # The kind and default of each property.
---@field prefabs? Prefab[]|table<string, Prefab> # In id order.
---@field layers? Layer[]|table<string, Layer> # From back to front.
---@field runs? Run[]|table<string, Run> # Saved inputs, which are checked after every edit.
---@field bodies? Body[]|table<string, Body> # In id order.
---@field joints? Joint[]|table<string, Joint> # In id order.
---@field sequences? Sequence[]|table<string, Sequence> # In id order.
project = {}

---@class World
---@field gravity? Vector # Earth's is about -10. Platform games often use -30.
---@field stepRate? integer # Physics steps a second.
---@field pixelsPerMeter? number # How many pixels of art make a meter.
---@field engine? "box2d2"|"box2d3" # The Box2D that Play runs on, and that Problems checks for. Choose your game's.
---@field background? string # The color that a game shows behind all layers.
---@field killY? number # Below this height the player respawns, and other bodies are removed. Clear it for none.
---@field camera? Camera # How the game follows the player.
---@field subSteps? integer # In Box2D 3, more make contacts and joints firmer, and cost time.
---@field velocityIterations? integer # In Box2D 2.4, more make contacts and joints firmer, and cost time.
---@field positionIterations? integer # In Box2D 2.4, more remove overlap sooner, and cost time.
---@field allowSleep? boolean # Bodies at rest stop costing time.
---@field warmStarting? boolean # Each step starts from the last one's forces, which steadies stacks.
---@field continuous? boolean # Keeps fast bodies from passing through static ones.
---@field subStepping? boolean # Box2D 2.4 then solves one fast impact a step. For studying collisions.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.

---@class Camera
---@field height? number # How much of the level the game shows, from top to bottom.
---@field offset? Vector # From the player to the middle of the view.
---@field lookAhead? number # It aims where the player will be after this long.
---@field smoothing? number # How long it takes to catch up. 0 is rigid.

---@class Property
---@field id? string # Unique among its siblings, and without a slash.
---@field kind "bool"|"integer"|"number"|"text"|"color"|"vector"|"choice"|"reference" # It decides which further keys there are.
---@field value? any # A custom property, for the game to read.

---@class Export
---@field file? string # Where the editor exports to.
---@field format? "level"|"rube" # R.U.B.E. JSON has loaders in many languages, but no paths, frames or effects.
---@field onSave? boolean # Exports whenever the project is saved.
---@field copyImages? boolean # Pictures and sounds go into a folder beside the level, so that the game needs nothing else.
---@field loader? "none"|"web"|"love" # Puts the one file that a web or LÖVE game needs beside the level.
---@field levelVersion? integer # The format version of the exported level. By default it is the project's own.
---@field prefabs? string[] # Ids of library prefabs that the game spawns, though the level does not use them.

---@class Map
---@field id? string # Unique among its siblings, and without a slash.
---@field file string # A Tiled map or world, or an LDtk project.
---@field pixelsPerMeter? number # The map's scale.
---@field solidLayers? string[] # Names of the tile layers or IntGrid values that are ground.
---@field oneWayLayers? string[] # Those that are one-way ground.
---@field sensorLayers? string[] # Those that are sensors.
---@field levels? string[] # Names of the levels that are imported. None stands for all.
---@field prefabs? Class[] # Which class of object becomes which prefab.
---@field matchesPrefabs? boolean # Any other class becomes the prefab of its name.
---@field offset? Vector # By which it was moved.
---@field parts? string[] # Its other files, such as tilesets.
---@field fingerprint? string # Of its files, as they were last read.

---@class Class
---@field class string # Of a map's objects, or an entity's name.
---@field prefab? string # Its id. Without one, the objects stay as they are.

---@class Material
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the palette calls it. Games know it by its id, which stays.
---@field color? string # Fills the shapes made of it.
---@field texture? string # A picture that tiles its shapes, at the world's pixels a meter.
---@field density? number # Mass for each square meter of a shape.
---@field friction? number # 0 slides forever, 1 grips like rubber.
---@field restitution? number # Restitution: 0 lands dead, 1 comes back as fast as it hit.
---@field surfaceSpeed? number # Makes it a conveyor. Positive runs clockwise, so its top carries to the right.
---@field traction? number # Scales how quickly a character speeds up and stops on it. Ice has about 10%.
---@field speedFactor? number # Scales a character's top speed on it. Mud has about 40%.
---@field rollingResistance? number # Slows a circle that rolls on it, or is made of it. Asphalt has about 0.02, and mud 0.3.
---@field bouncesCharacter? boolean # A character bounces off it too. Without this, a character lands and stays.
---@field properties? Property[]|table<string, Property> # Typed values for the game.
---@field textureScale? Vector # Of the texture.
---@field textureOffset? Vector # Where a corner of the texture lies.
---@field textureTint? string # Multiplies the texture's colors.
---@field textureCorner? Vector # The top left of its part of a sheet, in pixels.
---@field textureSize? Vector # In pixels. Clear it for the whole picture.
---@field smooth? boolean # Blends between pixels, in the strips too. Leave it off for pixel art.
---@field pixelsPerMeter? number # Of its texture and strips. Clear it to follow the world.
---@field edges? Strip[] # Strips along the edges. Later ones are drawn in front.

---@class Strip
---@field file string # It runs along the edge, with its top outward.
---@field angles? Vector # The directions of the edges that it covers, counter-clockwise from the first to the second. A floor faces 90°, a right wall 0° and a ceiling 270°.
---@field mirrored? boolean # It also covers the mirror image of those directions.
---@field width? number # Across the edge. Clear it for the picture's natural size.
---@field inset? number # Moves it into the shape. At 0 its middle lies on the edge.
---@field cap? integer # So many pixels at each end of the picture finish off a stretch.
---@field overhang? number # How far it reaches past an outer corner.
---@field variants? integer # Between its caps the picture holds so many pieces, which come in a random order.
---@field tint? string # Multiplies its colors.
---@field corner? Vector # The top left of its part of a sheet, in pixels.
---@field size? Vector # In pixels. Clear it for the whole picture.

---@class MaterialPair
---@field a string # A material's id, or * for any.
---@field b string # A material's id, or * for any.
---@field friction? number # Between these two. Clear it for Box2D's mix: the root of the product of theirs.
---@field restitution? number # Between these two. Clear it for Box2D's mix: the greater of theirs.
---@field slide? Rule # The effect of sliding.
---@field impact? Rule # The effect of a collision.
---@field footstep? Rule # The effect of a character's step.
---@field landing? Rule # The effect of a character's landing.
---@field roll? Rule # The effect of a rolling wheel.

---@class Rule
---@field effect string # An id in `effects`.
---@field threshold? number # The least intensity: watts for sliding, N·s for an impact or a landing, and else m/s.

---@class Effect
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the editor calls it. Games know it by its id, which stays.
---@field look? "dot"|"streak"|"puff"|"sprite" # A hard dot, a streak along its way, a soft puff, or a picture.
---@field picture? string # The color multiplies it, so white shows it as it is.
---@field variants? integer # How many pictures stand side by side in the file.
---@field spin? Vector # The least and the greatest. Without any, it stays upright.
---@field color? string # At birth.
---@field endColor? string # The color at the end of its life.
---@field size? Vector # Across: at birth, and at the end of its life.
---@field sizeVariation? number # How much larger or smaller a particle may be.
---@field life? Vector # The shortest and the longest.
---@field rate? number # Particles a second for each watt of sliding, or m/s of rolling.
---@field burst? number # Particles for each N·s of an impact or a landing, or m/s of a footstep.
---@field maxRate? number # Particles a second from one source. An impact gives at most a tenth of that.
---@field speed? Vector # The least and the greatest, away from the surface.
---@field spread? number # To each side of straight out.
---@field inherit? number # The share of the rubbing surface's velocity that it gets.
---@field gravityScale? number # 0 floats; negative rises.
---@field drag? number # How quickly the air slows it.
---@field bounces? boolean # Off solid shapes, which do not feel it.
---@field soundFile? string # A WAV or Ogg file. Play sounds it, and a game gets it with the event.
---@field volume? number # At its loudest.
---@field loudestAt? number # The intensity that gives the full volume. Clear it for 200 W, 20 N·s or 6 m/s.
---@field sound? string # For a game that has sounds of its own.

---@class CollisionLayer
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the editor calls it.
---@field bit integer # Its bit in Box2D's filter. Bit 0 is the layer "default".

---@class PropertyDefinition
---@field id? string # Unique among its siblings, and without a slash.
---@field kind "bool"|"integer"|"number"|"text"|"color"|"vector"|"choice"|"reference" # It decides which further keys there are.
---@field options? string[] # With commas between them.
---@field value? any # A custom property, for the game to read.

---@class Prefab
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the palette calls it. Games know it by its id, which stays.
---@field floats? boolean # It is placed at the cursor, and not on the ground below.
---@field settings? Setting[] # The fields that an instance shows first.
---@field bodies? Body[]|table<string, Body> # In id order.
---@field joints? Joint[]|table<string, Joint> # In id order.
---@field sequences? Sequence[]|table<string, Sequence> # In id order.

---@class Setting
---@field label string # Settings with one label are set together.
---@field body? string # An id in the prefab.
---@field joint? string # An id in the prefab.
---@field shape? string # Of that body.
---@field key string # A key of that part, or properties/NAME.
---@field field? string # One field inside that key's value, such as jumpHeight or launch/height.

---@class Body
---@field kind? "body"|"marker"|"note"|"instance"|"tiles"
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field type? "static"|"kinematic"|"dynamic" # Static bodies stay, kinematic ones move as told, dynamic ones fall and collide.
---@field position? Vector # Of the body's origin.
---@field angle? number # Counter-clockwise.
---@field controller? Controller # Lets the player steer it, as a character or a vehicle.
---@field velocity? Vector # At the start.
---@field angularVelocity? number # At the start, counter-clockwise.
---@field fixedRotation? boolean # Collisions do not turn it.
---@field linearDamping? number # Slows its travel, as air or water would.
---@field angularDamping? number # Slows its spin.
---@field gravityScale? number # 0 floats; negative rises.
---@field bullet? boolean # Keeps it from passing through other dynamic bodies at speed.
---@field allowSleep? boolean # At rest it stops costing time.
---@field awake? boolean # Asleep, it hangs still until something touches it.
---@field enabled? boolean # A body that is off is not seen and takes no part.
---@field resetsOnRespawn? boolean # When the player respawns, it is back as it began, with all that is joined to it.
---@field mirrored? boolean # Starts facing the other way. The game can switch it.
---@field opacity? number # Of all that is drawn of it. It collides all the same.
---@field tint? string # Multiplies the colors of all that is drawn of it.
---@field parent? string # A kinematic body that carries it. Click, then pick it on the canvas.
---@field upright? boolean # It does not turn with its parent, as a cabin on a wheel.
---@field reportsContacts? boolean # The game gets an event, with the point and the impulse, when it bumps into another body.
---@field animation? string # The one that plays at the start.
---@field order? number # Higher is drawn in front; ties go by id.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.
---@field layer? string # Without one, it is on the layer `main`.
---@field group? string # Items with the same name here are selected together in the editor.
---@field hidden? boolean # The editor's canvas does not show it. It is exported all the same.
---@field source? Source # What a linked map has given it.
---@field terrain? boolean # Merges with the terrain that it touches into one seamless surface.
---@field mass? number # Overrides what the shapes weigh. Clear it to follow them again.
---@field center? Vector # Overrides the center of mass, from the body's origin.
---@field inertia? number # Overrides how hard it is to spin about its center of mass.
---@field massFollowsFrames? boolean # Each frame weighs what its shapes do. Otherwise the first frame's mass holds.
---@field path? Path # The keys that it moves along.
---@field sheets? Sheet[] # Where the art of its animations came from.
---@field animations? Animation[]|table<string, Animation> # Clips of frames, of which one plays at a time.
---@field images? Image[]|table<string, Image> # Drawn in this order, over the shapes.
---@field shapes? Shape[]|table<string, Shape> # In the body's coordinates.
---@field limitsCamera? boolean # While the player is in this area, the game's view stays inside it.
---@field text? string # Shown on the canvas, and not exported.
---@field prefab? string # What it is an instance of.
---@field scale? number # Of all its parts, with their joints and paths.
---@field phase? number # How far its sequences and paths lag behind the clock.
---@field overrides? Override[] # The fields in which it differs from its prefab.
---@field tiles? Tiles # The grid and its palette.

---@class Controller
---@field kind "character"|"vehicle"|"patrol" # A vehicle drives the round bodies on its wheel and revolute joints. A patrol walks to and fro by itself.
---@field speed? number # Along the ground, uphill and down.
---@field acceleration? number # Also for braking. The ground's traction scales it.
---@field jumpHeight? number # With the button held.
---@field jumpTime? number # Once this is set, it jumps alike under any gravity. Until then, it follows from the world's gravity and the body's gravity scale.
---@field jumpCut? number # How much of its upward speed it loses when the button is let go.
---@field fallGravity? number # Above 100% it comes down faster than it went up.
---@field maxFallSpeed? number # Leave it empty for no limit.
---@field airControl? number # How much of its acceleration it has in the air.
---@field capAirSpeed? boolean # It cannot get faster than it was at take-off.
---@field coyoteTime? number # How long after leaving an edge or a wall it can still jump.
---@field jumpBuffer? number # How long before landing a press counts.
---@field maxSlope? number # Anything steeper is a wall.
---@field stepHeight? number # It walks up a ledge of this height without jumping.
---@field cornerReach? number # A jump that clips a ceiling's corner by no more than this slides past it.
---@field snapsOverEdges? boolean # Running off an edge, it is pulled down at once. Otherwise it falls freely.
---@field turnsAtLedges? boolean # Otherwise it walks off them.
---@field airJumps? integer # 1 gives a double jump.
---@field airJumpHeight? number # From where the button is pressed.
---@field wallJump? boolean # It slides down a wall that it steers against, and jumps off it.
---@field wallSlideSpeed? number # At 0 it clings to the wall.
---@field wallJumpHeight? number # At 0 it only slides.
---@field wallJumpSpeed? number # It keeps this for a moment, however it is steered.
---@field dashSpeed? number # At 0 it has no dash. It dashes once between landings.
---@field dashTime? number # The dash covers its speed times this, without falling.
---@field dashRest? number # Between two dashes.
---@field crouchSpeed? number # At 0 it stands still while Down is held.
---@field climbSpeed? number # On a sensor whose zone is a ladder.
---@field swimSpeed? number # In a sensor whose zone is water.
---@field idle? string # The animation for this. Without one, it plays a plainer one.
---@field run? string # The animation for this. Without one, it plays a plainer one.
---@field jump? string # The animation for this. Without one, it plays a plainer one.
---@field fall? string # The animation for this. Without one, it plays a plainer one.
---@field crouch? string # The animation for this. Without one, it plays a plainer one.
---@field action? string # The animation for this. Without one, it plays a plainer one.
---@field actionSpeed? number # How fast it walks during an action, a link or a rule's animation. At 0 it stands still.
---@field actionBuffer? number # How long before a link, or the end of an action, a press of the action button counts.
---@field crawl? string # The animation for this. Without one, it plays a plainer one.
---@field airJump? string # The animation for this. Without one, it plays a plainer one.
---@field wallSlide? string # The animation for this. Without one, it plays a plainer one.
---@field wallKick? string # The animation for this. Without one, it plays a plainer one.
---@field dash? string # The animation for this. Without one, it plays a plainer one.
---@field climb? string # The animation for this. Without one, it plays a plainer one.
---@field swim? string # The animation for this. Without one, it plays a plainer one.
---@field topSpeed? number # It reverses at half of that.
---@field power? number # What the wheels push with, against its weight. Above 120% a cart tends to flip.
---@field lean? number # How strongly left and right tilt it.

---@class Source
---@field map string # An id in `maps`.
---@field tags? string[] # Those that the map has given.
---@field properties? string[] # Their ids.

---@class Path
---@field sequence? string # It then runs on that sequence's time, in step with it.
---@field mode? "loop"|"pingPong"|"once" # Loop starts over, ping-pong retraces its way, once stays at the end.
---@field start? "auto"|"rider"|"manual" # At once, when something steps on it, or when the game tells it to play.
---@field phase? number # How far the motion lags behind the clock.
---@field mirrors? boolean # For art that looks to the right: the body is mirrored while it travels to the left.
---@field facing? boolean # Turns so that its right side leads along the path.
---@field soft? Spring # Sags under a rider and springs back. It then does not turn.
---@field muted? boolean # It is left out of Play and of the level.
---@field locked? boolean # The editor does not change its keys.
---@field keys? PathKey[] # In rising time, from 0.

---@class Spring
---@field frequency? number # Lower sags more. So does a lighter platform.
---@field dampingRatio? number # 0 bounces on and on; 1 comes back without overshooting.
---@field travel? number # The farthest that it gives.

---@class PathKey
---@field time number # When it is here. In the file, counted from the path's first key.
---@field offset? Vector # From the body's position, on the world's axes.
---@field angle? number # Added to the body's. 720° is two turns.
---@field ease? "sine"|"linear"|"hold"|"sineIn"|"sineOut"|"quadIn"|"quadOut"|"quadInOut"|"cubicIn"|"cubicOut"|"cubicInOut"|"backIn"|"backOut"|"bezier"|"bounceIn"|"bounceOut"|"elasticIn"|"elasticOut" # How it speeds up and slows down on the way to the next key.
---@field control1? Vector # The Bézier ease's first control point.
---@field control2? Vector # The Bézier ease's second control point.
---@field turning? Easing # Gives the angle an ease of its own.
---@field cue? string # If it has a name, the game gets an event when the body is here.
---@field soundFile? string # A WAV or Ogg file that plays with the cue.
---@field in? Vector # Curves the segment that arrives.
---@field out? Vector # Curves the segment that leaves.
---@field passes? boolean # It keeps its speed here, where the eases on both sides are Sine or Linear. Off, Sine stops it.

---@class Easing
---@field ease? "sine"|"linear"|"hold"|"sineIn"|"sineOut"|"quadIn"|"quadOut"|"quadInOut"|"cubicIn"|"cubicOut"|"cubicInOut"|"backIn"|"backOut"|"bezier"|"bounceIn"|"bounceOut"|"elasticIn"|"elasticOut" # How it speeds up and slows down on the way to the next key.
---@field control1? Vector # The Bézier ease's first control point.
---@field control2? Vector # The Bézier ease's second control point.

---@class Sheet
---@field files string[] # One data file, one picture with `cell`, or a series of pictures.
---@field cell? Vector # In pixels.
---@field splitsRows? boolean # Each row of cells is an animation.
---@field pivot? Vector # As shares of the canvas, from its top left.
---@field animation? string # For the frames that have no tag.
---@field layout? string # A fingerprint of the frames' places, durations and tags.
---@field pixels? string # A fingerprint of the pictures.
---@field clips? Clip[]|table<string, Clip> # The animations that it had.

---@class Clip
---@field id? string # Unique among its siblings, and without a slash.
---@field order? string # A fingerprint of its silhouettes, in their order.

---@class Animation
---@field id? string # Unique among its siblings, and without a slash.
---@field mode? "loop"|"pingPong"|"once" # Loop starts over, ping-pong goes back and forth, once stays on the last frame.
---@field plays? integer # How often it runs through; each way of a ping-pong counts. 0 sets no limit.
---@field next? string # Follows when this one has ended. With no limit on Times, that is after one.
---@field tag? string # What its sheet calls it, if that differs.
---@field frames? Frame[] # In the order of playing.

---@class Frame
---@field duration number # It lasts at least one step.
---@field events? string[] # Names that the game hears when the frame begins, with commas between.
---@field soundFile? string # A WAV or Ogg file that plays when the frame begins.
---@field move? Vector # How far the body goes during the frame, as it faces. An axis with 0 is left to physics.
---@field links? Link[] # Buttons that lead to other animations.
---@field art? string # A fingerprint of the picture.
---@field silhouette? string # A fingerprint of which pixels are visible.
---@field sheetDuration? number # What the sheet last gave it.
---@field artCenter? Vector # The middle of the picture's visible part.
---@field unmatched? boolean # Its picture was not found again in new art. Clear this once its shapes are right.
---@field points? Point[]|table<string, Point> # Named spots, such as a muzzle.
---@field images? Image[]|table<string, Image> # Drawn in this order.
---@field shapes? Shape[]|table<string, Shape> # In the body's coordinates.

---@class Link
---@field button? "left"|"right"|"up"|"down"|"jump"|"action"|"dash" # Pressing it during these frames starts the animation.
---@field animation string # It plays through once, at once.

---@class Point
---@field id? string # Unique among its siblings, and without a slash.
---@field position? Vector # In the body's coordinates.
---@field tween? boolean # It moves step by step toward its place in the next frame.

---@class Image
---@field id? string # Unique among its siblings, and without a slash.
---@field file string # The picture, named relative to this file.
---@field center? Vector # From the body's origin.
---@field angle? number # Added to the body's.
---@field scale? Vector # At 1, the world's pixels a meter apply. Negative mirrors.
---@field repeat? number # How often it stands side by side, as in a fence.
---@field opacity? number # How much it covers what lies behind.
---@field smooth? boolean # Blends between pixels. Leave it off for pixel art.
---@field corner? Vector # Of the part shown, in pixels.
---@field size? Vector # Of the part shown, upright, in pixels.
---@field rotated? boolean # The part lies in the file turned a quarter clockwise.
---@field trace? Trace # How its body's shapes were traced from it.

---@class Trace
---@field fit? "outline"|"hull"|"box"|"circle"|"capsule" # The kind of shape that is fitted to the picture.
---@field role? "solid"|"sensor"|"hit"|"hurt" # Of the traced shapes.
---@field maxPieces? integer # Convex pieces. 0 sets no limit.
---@field threshold? number # Pixels more opaque than this are solid.
---@field tolerance? number # In pixels.
---@field leastSize? integer # In pixels. What is smaller is dropped.
---@field holes? boolean # Holes in the picture stay holes.
---@field islands? boolean # Without it, only the largest part is kept.
---@field diagonals? boolean # Pixels that touch at a corner belong together.
---@field pixels? string # A fingerprint of the picture as it was traced.
---@field outline? number # A measure of the shapes as they were traced.

---@class Shape
---@field id? string # Unique among its siblings, and without a slash.
---@field kind "box"|"circle"|"capsule"|"polygon"|"line"|"hills" # It decides which further keys there are.
---@field damage? number # The game gets it with each hit.
---@field knockback? Vector # The velocity that a hit gives, as this body faces. Drag its arrow on the canvas.
---@field hitStop? number # How long both bodies stand still after a hit. 0.05 to 0.15 s gives a blow weight.
---@field tween? boolean # It changes step by step toward its form in the next frame.
---@field material? string # Gives the density, friction and bounce.
---@field use? "auto"|"both"|"art"|"physics" # Automatic has physics, and a game draws it if it is solid and its body has no images.
---@field enabled? boolean # A shape that is off is not seen and touches nothing.
---@field tint? string # Multiplies the material's colors.
---@field strips? boolean # Its edges get the strips of its material.
---@field density? number # Overrides the material's. Clear it to follow the material again.
---@field friction? number # Overrides the material's. Clear it to follow the material again.
---@field restitution? number # Overrides the material's restitution. Clear it to follow the material again.
---@field surfaceSpeed? number # Overrides the material's conveyor speed. Clear it to follow the material again.
---@field layers? string[] # The collision layers that it is on. With none, it is on Default.
---@field ignores? string[] # The collision layers that it does not touch.
---@field role? "solid"|"sensor"|"hit"|"hurt" # Only solid shapes collide and weigh. A sensor reports what enters it; a hit shape reports meeting a hurt shape.
---@field oneWay? boolean # Bodies pass up through it and land on top.
---@field restitutionThreshold? number # Slower impacts do not bounce.
---@field group? integer # Shapes of the same positive group always collide, of the same negative group never. 0 is no group.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.
---@field filterTag? string # Its actions and its zone are only for bodies with this tag. Leave it empty for all.
---@field onEnter? Action[] # For each visitor.
---@field onExit? Action[] # When the last visitor has left.
---@field onHit? Action[] # Of a hurt shape, for each hit.
---@field zone? Zone # Makes it a ladder, water or wind.
---@field size? Vector # Width and height.
---@field center? Vector # From the body's origin.
---@field angle? number # Added to the body's.
---@field radius? number # Half of its width.
---@field points? Vector[] # Any winding, convex or not.
---@field holes? Vector[][] # Lists of points.
---@field handles? Handle[] # For the points beside curved edges.
---@field edgeMaterials? EdgeMaterial[] # For edges of another material.
---@field closed? boolean # Joins the last point to the first.
---@field solid? "both"|"left"|"right" # The side from which it stops bodies. Ticks on the canvas point to it.
---@field length? number # From the left end to the right.
---@field seed? integer # Each seed gives other hills, and always the same ones.
---@field wavelength? Vector # Shortest and longest hill, from valley to valley.
---@field height? Vector # Lowest and highest hill.
---@field depth? number # Of the ground under the valleys.
---@field endless? boolean # The runtime builds more ahead of a body, and removes those behind. They then merge with no other terrain.
---@field follows? string # With none, the first character or vehicle.
---@field start? Vector # The left end of the surface, from the body's origin.

---@class Action
---@field kind "playPath"|"pausePath"|"reversePath"|"playAnimation"|"switchMotor"|"switchBody"|"switchShape"|"setCheckpoint"|"respawn"|"restartPath"|"sendPath"|"playSequence"|"pauseSequence"|"restartSequence"|"seekSequence"|"playEffect"|"playSound"|"launch"|"spawn"|"removeBody"|"setCounter"|"addCounter"|"finish" # Play runs a path forward and Reverse backward. Respawn takes the visitor to the checkpoint, or to where it began.
---@field target? string # Click, then pick it on the canvas.
---@field onVisitor? boolean # Its target is what has entered, left or hit.
---@field name? string # Of the target's animation or shape, or of the counter.
---@field to? "off"|"on"|"toggle" #   to.
---@field key? integer # The key of its path that it travels to and stops at. The first is 0.
---@field time? number # From the start of the sequence.
---@field effect? string # It gives its fullest burst, and its sound.
---@field soundFile? string # WAV or Ogg.
---@field height? number # How far the visitor rises from where it is.
---@field prefab? string # It is turned and mirrored as its target is.
---@field offset? Vector # From the target, or without one from this body.
---@field amount? number # A counter starts at 0.
---@field level? string # The project that follows. It gets the counters.
---@field delay? number # It waits this long.
---@field ifCounter? string # The name of a counter, which is tested before the delay. Leave it empty for always.
---@field ifIs? "atLeast"|"below"|"exactly" # At least, below or exactly.
---@field ifValue? number #     value.

---@class Zone
---@field kind "ladder"|"water"|"wind" # A character climbs a ladder and swims in water. Wind blows every loose body.
---@field density? number # What is lighter floats. Wood has 0.7.
---@field drag? number # How quickly it slows what is in it. 1 is thin, and 10 is mud.
---@field acceleration? Vector # It turns with the body. To lift something, it must exceed that thing's gravity.

---@class Handle
---@field hole? integer # The hole that the point is in, from 0.
---@field point integer # The point's position in its list, from 0.
---@field in? Vector # Shapes the edge that arrives.
---@field out? Vector # Shapes the edge that leaves.

---@class EdgeMaterial
---@field hole? integer # The hole that the edge is in, from 0.
---@field edge integer # The position of its first point, from 0.
---@field material string # An id in `materials`.

---@class Override
---@field body? string # An id in the prefab.
---@field joint? string # An id in the prefab.
---@field shape? string # Of that body.
---@field key string # A key of that part, or properties/NAME.
---@field field? string # One field inside that key's value, such as jumpHeight or launch/height.
---@field value any # As the file writes that field.

---@class Tiles
---@field corner? Vector # Of the cell (0, 0).
---@field across? Vector # From a cell to the next in its row.
---@field down? Vector # From a row to the next.
---@field leftward? boolean # Each run is drawn from its last cell to its first.
---@field palette? Tile[] # The tiles that the cells count, from 1.
---@field runs? TileRun[] # From back to front.

---@class Tile
---@field images TileImage[]|table<string, TileImage> # Placed from the cell's corner. Several take turns.
---@field durations? number[] # One for each of several images.

---@class TileImage
---@field id? string # Unique among its siblings, and without a slash.
---@field file string # The picture, named relative to this file.
---@field center? Vector # From the body's origin.
---@field angle? number # Added to the body's.
---@field scale? Vector # At 1, the world's pixels a meter apply. Negative mirrors.
---@field repeat? number # How often it stands side by side, as in a fence.
---@field opacity? number # How much it covers what lies behind.
---@field smooth? boolean # Blends between pixels. Leave it off for pixel art.
---@field corner? Vector # Of the part shown, in pixels.
---@field size? Vector # Of the part shown, upright, in pixels.
---@field rotated? boolean # The part lies in the file turned a quarter clockwise.

---@class TileRun
---@field x? integer # Of its first cell.
---@field y? integer # Of the run's first cell.
---@field cells integer[] # 0 is empty, and 1 is the palette's first tile.

---@class Joint
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field kind "revolute"|"prismatic"|"distance"|"wheel"|"weld"|"motor"|"friction"|"pulley"|"gear" # Revolute is a hinge, prismatic a slider, wheel a hinge on a spring. A motor joint pulls toward a pose, and a friction joint brakes.
---@field bodyA? string # What it is mounted on.
---@field bodyB? string # What it holds.
---@field jointA? string # A revolute or prismatic joint.
---@field jointB? string # A revolute or prismatic joint.
---@field ratio? number # A moves this much for each unit that B moves the other way.
---@field link? "rod"|"spring"|"rope" # A rod keeps its length, a spring returns to it, and a rope only stays within it.
---@field length? number # Left empty, it is the distance between the anchors.
---@field soft? boolean # Bends like a spring.
---@field frequency? number # Swings a second. Higher is stiffer; stay under half the step rate.
---@field dampingRatio? number # 0 swings on and on; 1 comes back without overshooting.
---@field minLength? number # The spring stops there.
---@field maxLength? number # The spring stops there.
---@field limited? boolean # Keeps it within a range, which has handles on the canvas.
---@field lowerAngle? number # The farthest clockwise.
---@field upperAngle? number # The farthest counter-clockwise.
---@field lowerTravel? number # The farthest back along the axis.
---@field upperTravel? number # The farthest forward along the axis.
---@field motor? boolean # Drives it. At a speed of 0 it is a brake.
---@field motorSpin? number # Counter-clockwise: negative drives a cart to the right.
---@field motorSpeed? number # Along the axis.
---@field maxForce? number # The most that it pushes. Left empty, it is scaled to the masses.
---@field maxTorque? number # The most that it turns. Left empty, it is scaled to the masses.
---@field correction? number # How much of its error it takes back in a step.
---@field collideConnected? boolean # Its two bodies still bump into each other.
---@field breakForce? number # It breaks above this. Leave it empty for never.
---@field breakTorque? number # It breaks above this. Leave it empty for never.
---@field anchorA? Vector # From its origin, or the world's.
---@field anchorB? Vector # From its origin.
---@field groundA? Vector # In the world.
---@field groundB? Vector # In the world.
---@field axis? Vector # A direction in A's coordinates.
---@field referenceAngle? number # B's angle less A's, where the joint's own angle is 0.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.

---@class Sequence
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the timeline calls it. Games know it by its id, which stays.
---@field duration? number # Of one pass, at a speed of 100%.
---@field speed? number # Retimes its tracks, cues, paths and animations together.
---@field mode? "loop"|"pingPong"|"once" # Loop starts over, ping-pong retraces its way, once stays at the end.
---@field start? "auto"|"rider"|"manual" # At once, when something steps on one of its paths, or when a trigger or the game plays it.
---@field phase? number # How far the motion lags behind the clock.
---@field cues? Cue[] # Named moments that reach the game as events.
---@field tracks? Track[] # Each keys one field.

---@class Cue
---@field time number # From the start of the sequence.
---@field name string # The game gets an event of this name.
---@field soundFile? string # A WAV or Ogg file that plays with it.

---@class Track
---@field body? string # Whose field it keys. Click, then pick it on the canvas.
---@field joint? string # Whose field it keys. Click, then pick it on the canvas.
---@field shape? string # The name of a shape of that body.
---@field key string # A key of that item, such as enabled, zone/acceleration or properties/NAME.
---@field muted? boolean # It is left out of Play and of the level.
---@field locked? boolean # The editor does not change its keys.
---@field keys? TrackKey[] # In rising time. Until the first, the item's own value holds.

---@class TrackKey
---@field time number # From the start of the sequence.
---@field value any # As the keyed field itself is written.
---@field ease? "sine"|"linear"|"hold"|"sineIn"|"sineOut"|"quadIn"|"quadOut"|"quadInOut"|"cubicIn"|"cubicOut"|"cubicInOut"|"backIn"|"backOut"|"bezier"|"bounceIn"|"bounceOut"|"elasticIn"|"elasticOut" # How it speeds up and slows down on the way to the next key.
---@field control1? Vector # The Bézier ease's first control point.
---@field control2? Vector # The Bézier ease's second control point.

---@class Layer
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field visible? boolean # The editor's canvas shows it.
---@field locked? boolean # Clicks on the canvas pass through it.
---@field exported? boolean # Its items are in the level.
---@field parallax? Vector # 1 scrolls with the world, less seems farther away, and 0 stays on the screen.
---@field repeat? Vector # All that is on it comes again after this far. 0 is never.
---@field tint? string # Multiplies its colors, as dusk would.
---@field opacity? number # How much each thing on it covers what lies behind.

---@class Run
---@field id? string # Unique among its siblings, and without a slash.
---@field body? string # The body that must get there.
---@field sensor? string # The body whose sensor it must enter.
---@field finishes? boolean # An action must finish the level.
---@field counter? string # The name of one that must come to a value.
---@field value? number # Exactly.
---@field seconds? number # From the start.
---@field counters? Counter[] # What the levels before had counted.
---@field trail? Vector[] # Where the player was when it was saved, four times a second.
---@field input? Input[] # The buttons that are held from a step on.

---@class Counter
---@field name string # The counter's.
---@field value? number # At the start of the run.

---@class Input
---@field step integer # From this step on.
---@field held ("left"|"right"|"up"|"down"|"jump"|"action"|"dash")[] # The buttons that are down.
---@field axis? number # A stick. Unless it is 0, it counts in place of left and right.

---@class Level
---@field world? LevelWorld # Gravity, the step rate and the camera.
---@field materials? LevelMaterial[]|table<string, LevelMaterial> # What shapes are made of.
---@field materialPairs? LevelMaterialPair[] # Rules between two materials.
---@field effects? LevelEffect[]|table<string, LevelEffect> # Particles and sounds that contacts set off.
---@field collisionLayers? LevelCollisionLayer[]|table<string, LevelCollisionLayer> # The names of the filter bits.
---@field propertyDefinitions? PropertyDefinition[]|table<string, PropertyDefinition> # The kind and default of each property.
---@field layers? LevelLayer[]|table<string, LevelLayer> # From back to front.
---@field textures? Texture[] # The pictures that could be read at the export.
---@field shared? SharedParts[]|table<string, SharedParts> # What several bodies have in common.
---@field prefabs? LevelPrefab[]|table<string, LevelPrefab> # For a game to spawn.
---@field bodies? LevelBody[]|table<string, LevelBody> # In the order of creation.
---@field joints? LevelJoint[]|table<string, LevelJoint> # In the order of creation, but for gears, which come last.
---@field markers? Marker[]|table<string, Marker> # Points and areas for the game to find.
---@field instances? Instance[]|table<string, Instance> # The ids of an instance's parts start with its own and a slash.
---@field sequences? LevelSequence[]|table<string, LevelSequence> # Clocks whose tracks change fields.

---@class LevelWorld
---@field gravity? Vector # Earth's is about -10. Platform games often use -30.
---@field stepRate? integer # Physics steps a second.
---@field pixelsPerMeter? number # How many pixels of art make a meter.
---@field engine? "box2d2"|"box2d3" # The Box2D that Play runs on, and that Problems checks for. Choose your game's.
---@field background? string # The color that a game shows behind all layers.
---@field killY? number # Below this height the player respawns, and other bodies are removed. Clear it for none.
---@field camera? Camera # How the game follows the player.
---@field subSteps? integer # In Box2D 3, more make contacts and joints firmer, and cost time.
---@field velocityIterations? integer # In Box2D 2.4, more make contacts and joints firmer, and cost time.
---@field positionIterations? integer # In Box2D 2.4, more remove overlap sooner, and cost time.
---@field allowSleep? boolean # Bodies at rest stop costing time.
---@field warmStarting? boolean # Each step starts from the last one's forces, which steadies stacks.
---@field continuous? boolean # Keeps fast bodies from passing through static ones.
---@field subStepping? boolean # Box2D 2.4 then solves one fast impact a step. For studying collisions.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.

---@class LevelMaterial
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the palette calls it. Games know it by its id, which stays.
---@field color? string # Fills the shapes made of it.
---@field texture? string # A picture that tiles its shapes, at the world's pixels a meter.
---@field density? number # Mass for each square meter of a shape.
---@field friction? number # 0 slides forever, 1 grips like rubber.
---@field restitution? number # Restitution: 0 lands dead, 1 comes back as fast as it hit.
---@field surfaceSpeed? number # Makes it a conveyor. Positive runs clockwise, so its top carries to the right.
---@field traction? number # Scales how quickly a character speeds up and stops on it. Ice has about 10%.
---@field speedFactor? number # Scales a character's top speed on it. Mud has about 40%.
---@field rollingResistance? number # Slows a circle that rolls on it, or is made of it. Asphalt has about 0.02, and mud 0.3.
---@field bouncesCharacter? boolean # A character bounces off it too. Without this, a character lands and stays.
---@field properties? Property[]|table<string, Property> # Typed values for the game.
---@field textureScale? Vector # Of the texture.
---@field textureOffset? Vector # Where a corner of the texture lies.
---@field textureTint? string # Multiplies the texture's colors.
---@field textureCorner? Vector # The top left of its part of a sheet, in pixels.
---@field textureSize? Vector # In pixels. Clear it for the whole picture.
---@field smooth? boolean # Blends between pixels, in the strips too. Leave it off for pixel art.
---@field pixelsPerMeter? number # Of its texture and strips. Clear it to follow the world.
---@field edges? Strip[] # Strips along the edges. Later ones are drawn in front.

---@class LevelMaterialPair
---@field a string # A material's id, or * for any.
---@field b string # A material's id, or * for any.
---@field friction? number # Between these two. Clear it for Box2D's mix: the root of the product of theirs.
---@field restitution? number # Between these two. Clear it for Box2D's mix: the greater of theirs.
---@field slide? Rule # The effect of sliding.
---@field impact? Rule # The effect of a collision.
---@field footstep? Rule # The effect of a character's step.
---@field landing? Rule # The effect of a character's landing.
---@field roll? Rule # The effect of a rolling wheel.

---@class LevelEffect
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the editor calls it. Games know it by its id, which stays.
---@field look? "dot"|"streak"|"puff"|"sprite" # A hard dot, a streak along its way, a soft puff, or a picture.
---@field picture? string # The color multiplies it, so white shows it as it is.
---@field variants? integer # How many pictures stand side by side in the file.
---@field spin? Vector # The least and the greatest. Without any, it stays upright.
---@field color? string # At birth.
---@field endColor? string # The color at the end of its life.
---@field size? Vector # Across: at birth, and at the end of its life.
---@field sizeVariation? number # How much larger or smaller a particle may be.
---@field life? Vector # The shortest and the longest.
---@field rate? number # Particles a second for each watt of sliding, or m/s of rolling.
---@field burst? number # Particles for each N·s of an impact or a landing, or m/s of a footstep.
---@field maxRate? number # Particles a second from one source. An impact gives at most a tenth of that.
---@field speed? Vector # The least and the greatest, away from the surface.
---@field spread? number # To each side of straight out.
---@field inherit? number # The share of the rubbing surface's velocity that it gets.
---@field gravityScale? number # 0 floats; negative rises.
---@field drag? number # How quickly the air slows it.
---@field bounces? boolean # Off solid shapes, which do not feel it.
---@field soundFile? string # A WAV or Ogg file. Play sounds it, and a game gets it with the event.
---@field volume? number # At its loudest.
---@field loudestAt? number # The intensity that gives the full volume. Clear it for 200 W, 20 N·s or 6 m/s.
---@field sound? string # For a game that has sounds of its own.

---@class LevelCollisionLayer
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the editor calls it.
---@field bit integer # Its bit in Box2D's filter. Bit 0 is the layer "default".

---@class LevelLayer
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field parallax? Vector # 1 scrolls with the world, less seems farther away, and 0 stays on the screen.
---@field repeat? Vector # All that is on it comes again after this far. 0 is never.
---@field tint? string # Multiplies its colors, as dusk would.
---@field opacity? number # How much each thing on it covers what lies behind.

---@class Texture
---@field file string # The picture's path.
---@field size Vector # In pixels.

---@class SharedParts
---@field id? string # Unique among its siblings, and without a slash.
---@field animations? LevelAnimation[]|table<string, LevelAnimation> # Clips of frames, of which one plays at a time.
---@field meshes? Mesh[] # The triangles that are drawn.

---@class LevelAnimation
---@field id? string # Unique among its siblings, and without a slash.
---@field mode? "loop"|"pingPong"|"once" # How it goes on after its last frame.
---@field plays? integer # How often it runs through; each way of a ping-pong counts. 0 sets no limit.
---@field next? string # Follows when this one has ended. With no limit on Times, that is after one.
---@field frames? LevelFrame[] # In the order of playing.

---@class LevelFrame
---@field steps integer # How long it lasts.
---@field mass? number # In kilograms.
---@field center? Vector # Of mass, in the body's coordinates.
---@field inertia? number # About `center`.
---@field events? string[] # Reported when the frame begins.
---@field soundFile? string # A WAV or Ogg file that plays when the frame begins.
---@field points? LevelPoint[]|table<string, LevelPoint> # Named spots, such as a muzzle.
---@field meshes? Mesh[] # Drawn under the images.
---@field images? TileImage[]|table<string, TileImage> # Drawn in this order.
---@field fixtures? Fixture[] # Beside the body's own.
---@field shapes? LevelShape[]|table<string, LevelShape> # Those that differ in this frame from their entry in the body's `shapes`.
---@field move? Vector # How far the body goes during the frame, as it faces. An axis with 0 is left to physics.
---@field links? Link[] # Buttons that lead to other animations.
---@field inBetweens? InBetween[] # The frame itself and then these share its steps evenly.
---@field inBetweensBack? InBetween[] # The same, on a ping-pong's way back.

---@class LevelPoint
---@field id? string # Unique among its siblings, and without a slash.
---@field position? Vector # In the body's coordinates.

---@class Mesh
---@field shape? string # It is hidden while the shape with this id is off.
---@field texture? string # A mesh has this or a color.
---@field color? string # Of a mesh that has no texture.
---@field tint? string # Multiplies its colors.
---@field smooth? boolean # Blends between the texture's pixels.
---@field points Vector[] # In the body's coordinates.
---@field uvs? Vector[] # One for each point, from the texture's top left. Beyond 0 and 1 it repeats.
---@field triangles integer[][] # Three indices of points each, from 0.

---@class Fixture
---@field shape? string # The id of the drawn shape that it is a piece of.
---@field kind "polygon"|"circle"|"chain" # It decides which further keys there are.
---@field material? string # An id in `materials`.
---@field friction? number # Mixed with the other fixture's, unless a pair says otherwise.
---@field restitution? number # The share of its speed that a bounce keeps.
---@field surfaceSpeed? number # Clockwise.
---@field traction? number # For a character.
---@field bouncesCharacter? boolean # A character bounces off it too.
---@field speedFactor? number # For a character.
---@field rollingResistance? number # Slows what rolls on it.
---@field role? "solid"|"sensor"|"hit"|"hurt" # Only solid shapes collide and weigh. A sensor reports what enters it; a hit shape reports meeting a hurt shape.
---@field oneWay? boolean # Bodies pass up through it and land on top.
---@field restitutionThreshold? number # Slower impacts do not bounce.
---@field group? integer # Shapes of the same positive group always collide, of the same negative group never. 0 is no group.
---@field category? integer # The bits of the layers that it is on.
---@field mask? integer # The bits of the layers that it collides with.
---@field tween? boolean # In a frame: it goes over into its next form.
---@field points? Vector[] # Convex and counter-clockwise.
---@field radius? number # In meters.
---@field center? Vector # In the body's coordinates.
---@field loop? boolean # Whether the last point joins the first.
---@field previous? Vector # The ghost point before the first.
---@field next? Vector # The ghost point after the last.

---@class LevelShape
---@field id? string # Unique among its siblings, and without a slash.
---@field enabled? boolean # A shape that is off is not seen and touches nothing.
---@field damage? number # The game gets it with each hit.
---@field knockback? Vector # The velocity that a hit gives, as this body faces. Drag its arrow on the canvas.
---@field hitStop? number # How long both bodies stand still after a hit. 0.05 to 0.15 s gives a blow weight.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.
---@field filterTag? string # Its actions and its zone are only for bodies with this tag. Leave it empty for all.
---@field onEnter? Action[] # For each visitor.
---@field onExit? Action[] # When the last visitor has left.
---@field onHit? Action[] # Of a hurt shape, for each hit.
---@field zone? Zone # Makes it a ladder, water or wind.

---@class InBetween
---@field points? LevelPoint[]|table<string, LevelPoint> # Named spots, such as a muzzle.
---@field meshes? Mesh[] # The triangles that are drawn.
---@field fixtures? Fixture[] # Its convex pieces, circles and chains.

---@class LevelPrefab
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field bodies? LevelBody[]|table<string, LevelBody> # In the order of creation.
---@field joints? LevelJoint[]|table<string, LevelJoint> # In the order of creation, but for gears, which come last.
---@field markers? Marker[]|table<string, Marker> # Points and areas for the game to find.
---@field instances? Instance[]|table<string, Instance> # The ids of an instance's parts start with its own and a slash.
---@field sequences? LevelSequence[]|table<string, LevelSequence> # Clocks whose tracks change fields.

---@class LevelBody
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field type? "static"|"kinematic"|"dynamic" # Static bodies stay, kinematic ones move as told, dynamic ones fall and collide.
---@field position? Vector # Of the body's origin.
---@field angle? number # Counter-clockwise.
---@field controller? Controller # Lets the player steer it, as a character or a vehicle.
---@field velocity? Vector # At the start.
---@field angularVelocity? number # At the start, counter-clockwise.
---@field fixedRotation? boolean # Collisions do not turn it.
---@field linearDamping? number # Slows its travel, as air or water would.
---@field angularDamping? number # Slows its spin.
---@field gravityScale? number # 0 floats; negative rises.
---@field bullet? boolean # Keeps it from passing through other dynamic bodies at speed.
---@field allowSleep? boolean # At rest it stops costing time.
---@field awake? boolean # Asleep, it hangs still until something touches it.
---@field enabled? boolean # A body that is off is not seen and takes no part.
---@field resetsOnRespawn? boolean # When the player respawns, it is back as it began, with all that is joined to it.
---@field mirrored? boolean # Starts facing the other way. The game can switch it.
---@field opacity? number # Of all that is drawn of it. It collides all the same.
---@field tint? string # Multiplies the colors of all that is drawn of it.
---@field parent? string # A kinematic body that carries it. Click, then pick it on the canvas.
---@field upright? boolean # It does not turn with its parent, as a cabin on a wheel.
---@field reportsContacts? boolean # The game gets an event, with the point and the impulse, when it bumps into another body.
---@field animation? string # The one that plays at the start.
---@field order? number # Higher is drawn in front; ties go by id.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.
---@field mass? number # In kilograms.
---@field center? Vector # Of mass, in the body's coordinates.
---@field inertia? number # About `center`.
---@field fixtures? Fixture[] # Its convex pieces, circles and chains.
---@field images? TileImage[]|table<string, TileImage> # Drawn in this order, over the shapes.
---@field path? LevelPath # The keys that it moves along.
---@field animations? LevelAnimation[]|table<string, LevelAnimation> # Clips of frames, of which one plays at a time.
---@field shares? string # The id of the entry in `shared` that has its animations.
---@field layer? string # An id in `layers`.
---@field meshes? Mesh[] # Drawn in this order, under the images.
---@field sharesMeshes? string # The id of the entry in `shared` that has its meshes.
---@field tiles? Tiles # Drawn over the meshes, and under the images.
---@field endless? EndlessHills[] # Hills that the runtime builds ahead of the player.
---@field shapes? LevelShape[]|table<string, LevelShape> # What drawn shapes have beyond their fixtures.

---@class LevelPath
---@field sequence? string # It then runs on that sequence's time, in step with it.
---@field mode? "loop"|"pingPong"|"once" # Loop starts over, ping-pong retraces its way, once stays at the end.
---@field start? "auto"|"rider"|"manual" # At once, when something steps on it, or when the game tells it to play.
---@field phase? number # How far the motion lags behind the clock.
---@field mirrors? boolean # For art that looks to the right: the body is mirrored while it travels to the left.
---@field soft? LevelSpring # Makes it give under a rider.
---@field keys? LevelPathKey[] # In rising time, from 0.

---@class LevelSpring
---@field frequency? number # Lower sags more. So does a lighter platform.
---@field dampingRatio? number # 0 bounces on and on; 1 comes back without overshooting.
---@field travel? number # The farthest that it gives.

---@class LevelPathKey
---@field time number # When it is here. In the file, counted from the path's first key.
---@field offset? Vector # From the body's position, on the world's axes.
---@field angle? number # Added to the body's. 720° is two turns.
---@field ease? "sine"|"linear"|"hold"|"sineIn"|"sineOut"|"quadIn"|"quadOut"|"quadInOut"|"cubicIn"|"cubicOut"|"cubicInOut"|"backIn"|"backOut"|"bezier"|"bounceIn"|"bounceOut"|"elasticIn"|"elasticOut" # How it speeds up and slows down on the way to the next key.
---@field control1? Vector # The Bézier ease's first control point.
---@field control2? Vector # The Bézier ease's second control point.
---@field turning? Easing # Gives the angle an ease of its own.
---@field cue? string # If it has a name, the game gets an event when the body is here.
---@field soundFile? string # A WAV or Ogg file that plays with the cue.
---@field via? Vector[] # The offsets passed on the way to the next key.
---@field viaAngles? number[] # Added to the angle at each of those.

---@class EndlessHills
---@field shape string # Further pieces are like its first fixture.
---@field seed? integer # Each seed gives other hills, and always the same ones.
---@field wavelength? Vector # Shortest and longest hill, from valley to valley.
---@field height? Vector # Lowest and highest hill.
---@field start? Vector # Of the first hill.
---@field ready? integer # How many hills have fixtures.
---@field follows? string # A body's id.
---@field look? Look # For the hills that the body has no meshes for.

---@class Look
---@field material? string # An id in `materials`.
---@field depth? number # Of the ground under the valleys.
---@field tint? string # Multiplies the material's colors.
---@field strips? boolean # Their edges get the material's strips.
---@field colorShowsThrough? boolean # The texture is not opaque.

---@class LevelJoint
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field kind "revolute"|"prismatic"|"distance"|"wheel"|"weld"|"motor"|"friction"|"pulley"|"gear" # Revolute is a hinge, prismatic a slider, wheel a hinge on a spring. A motor joint pulls toward a pose, and a friction joint brakes.
---@field bodyA? string # What it is mounted on.
---@field bodyB? string # What it holds.
---@field jointA? string # A revolute or prismatic joint.
---@field jointB? string # A revolute or prismatic joint.
---@field ratio? number # A moves this much for each unit that B moves the other way.
---@field link? "rod"|"spring"|"rope" # A rod keeps its length, a spring returns to it, and a rope only stays within it.
---@field length? number # Left empty, it is the distance between the anchors.
---@field soft? boolean # Bends like a spring.
---@field frequency? number # Swings a second. Higher is stiffer; stay under half the step rate.
---@field dampingRatio? number # 0 swings on and on; 1 comes back without overshooting.
---@field minLength? number # The spring stops there.
---@field maxLength? number # The spring stops there.
---@field limited? boolean # Keeps it within a range, which has handles on the canvas.
---@field lowerAngle? number # The farthest clockwise.
---@field upperAngle? number # The farthest counter-clockwise.
---@field lowerTravel? number # The farthest back along the axis.
---@field upperTravel? number # The farthest forward along the axis.
---@field motor? boolean # Drives it. At a speed of 0 it is a brake.
---@field motorSpin? number # Counter-clockwise: negative drives a cart to the right.
---@field motorSpeed? number # Along the axis.
---@field maxForce? number # The most that it pushes. Left empty, it is scaled to the masses.
---@field maxTorque? number # The most that it turns. Left empty, it is scaled to the masses.
---@field correction? number # How much of its error it takes back in a step.
---@field collideConnected? boolean # Its two bodies still bump into each other.
---@field breakForce? number # It breaks above this. Leave it empty for never.
---@field breakTorque? number # It breaks above this. Leave it empty for never.
---@field anchorA? Vector # From its origin, or the world's.
---@field anchorB? Vector # From its origin.
---@field groundA? Vector # In the world.
---@field groundB? Vector # In the world.
---@field axis? Vector # A direction in A's coordinates.
---@field referenceAngle? number # B's angle less A's, where the joint's own angle is 0.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.

---@class Marker
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # For people; it need not be unique.
---@field position? Vector # In the world.
---@field angle? number # Counter-clockwise.
---@field outline? Vector[] # Of an area, in the world.
---@field limitsCamera? boolean # While the player is in this area, the game's view stays inside it.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.

---@class Instance
---@field id? string # Unique among its siblings, and without a slash.
---@field prefab string # The id of the prefab that it was made from.
---@field name? string # For people; it need not be unique.
---@field position? Vector # Of the prefab's origin.
---@field angle? number # Counter-clockwise.
---@field mirrored? boolean # From left to right, before it is turned.
---@field scale? number # Its parts have it already.
---@field tags? string[] # Words that the game finds it by.
---@field properties? Property[]|table<string, Property> # Typed values for the game.

---@class LevelSequence
---@field id? string # Unique among its siblings, and without a slash.
---@field name? string # What the timeline calls it. Games know it by its id, which stays.
---@field duration? number # Of one pass, at a speed of 100%.
---@field speed? number # Retimes its tracks, cues, paths and animations together.
---@field mode? "loop"|"pingPong"|"once" # Loop starts over, ping-pong retraces its way, once stays at the end.
---@field start? "auto"|"rider"|"manual" # At once, when something steps on one of its paths, or when a trigger or the game plays it.
---@field phase? number # How far the motion lags behind the clock.
---@field cues? Cue[] # Named moments that reach the game as events.
---@field tracks? LevelTrack[] # Each keys one field.

---@class LevelTrack
---@field body? string # Whose field it keys. Click, then pick it on the canvas.
---@field joint? string # Whose field it keys. Click, then pick it on the canvas.
---@field shape? string # The name of a shape of that body.
---@field key string # A key of that item, such as enabled, zone/acceleration or properties/NAME.
---@field keys? TrackKey[] # In rising time. Until the first, the item's own value holds.

---@class QueryOptions
---@field name? string # The item's whole name.
---@field tag? string # One that it has. An instance also has the tags of its prefab's bodies.
---@field kind? string # body, marker, note, instance or tiles.
---@field prefab? string # The id of the prefab that it is an instance of.
---@field at? Vector # A point inside one of its shapes, or in its bounds if it has none.
---@field within? Vector[] # Two corners of a rectangle that its bounds touch.

---@class SimulationOptions
---@field steps? integer # How many to run.
---@field input? Input[] # The buttons that are held from a step on.
---@field run? string # The id of a saved run, to play in place of those two. The result then has `won`.

---@class ExplorationOptions
---@field goal? string # The id of the item to reach. By default it is the level's own goal.
---@field seconds? number # How long to search.
---@field steps? integer # A budget in steps in place of that, which gives the same result each time.
---@field seed? integer # Of the search.
---@field survey? boolean # Goes on after a win, to rate the jumps and look for traps.
---@field saveRun? string # Saves a winning route as the run with this id.

---@class ParameterOptions
---@field id? string # Its key in the table that the command gets, and its name for `--arg`.
---@field type? "number"|"integer"|"length"|"angle"|"boolean"|"text"|"point"|"choice"|"material"|"prefab"|"file" # A length is in meters and an angle in radians. For a file, the command gets the contents.
---@field label? string # In the dialog. By default it is the id.
---@field help? string # The tooltip.
---@field default? any # Without one, a point starts in the middle of the view.
---@field min? number # The least number that it takes.
---@field max? number # The greatest number that it takes.
---@field options? string[] # Of a choice.

---@class FindingOptions
---@field error? boolean # It makes `boxwright check` fail. Otherwise it is a warning.
---@field remedy? string # A sentence on what to do about it.

---@class ArrangeFlipXParameters
---@field pivot? Vector # The point that stays. By default it is the middle of the selection.
---@field seconds? number # A body with a path is taken where it is at this time.
---@field setsKeys? boolean # A turn sets a key at that time, in place of turning the whole path.

---@class BodyParentParameters
---@field parent? string # A body's id. Empty frees the selected bodies.

---@class BodyTraceParameters
---@field fit? "outline"|"hull"|"box"|"circle"|"capsule" # The kind of shape that is fitted to the picture.
---@field role? "solid"|"sensor"|"hit"|"hurt" # Of the traced shapes.
---@field maxPieces? integer # Convex pieces. 0 sets no limit.
---@field threshold? number # Pixels more opaque than this are solid.
---@field tolerance? number # In pixels.
---@field leastSize? integer # In pixels. What is smaller is dropped.
---@field holes? boolean # Holes in the picture stay holes.
---@field islands? boolean # Without it, only the largest part is kept.
---@field diagonals? boolean # Pixels that touch at a corner belong together.
---@field material? string # Of new solid shapes.

---@class EditDuplicateParameters
---@field offset? Vector # From the originals, in the world.

---@class EffectAddParameters
---@field name string # Its id is made from it.
---@field like? string # An effect to copy.

---@class EffectDeleteParameters
---@field effect string # Its id.

---@class FrameAddLinkParameters
---@field button? "left"|"right"|"up"|"down"|"jump"|"action"|"dash" # Pressing it during these frames starts the animation.
---@field animation string # It plays through once, at once.

---@class KeyDuplicateParameters
---@field seconds? number # On the timeline.

---@class KeyStretchParameters
---@field factor? number # The earliest stays where it is.

---@class KeyWaitParameters
---@field seconds? number # Later keys are put off by as much.

---@class LayerAddParameters
---@field name string # What the designer sees.

---@class LayerDeleteParameters
---@field layer string # Its id.

---@class MaterialAddParameters
---@field name string # Its id is made from it.
---@field like? string # A material to copy, with its pairs.

---@class MaterialAssignParameters
---@field material string # Its id.

---@class MaterialDeleteParameters
---@field material string # The id of the one to delete.
---@field replacement? string # What its shapes get. By default they get none.

---@class PathBackAndForthParameters
---@field pivot? Vector # What a circle or a pendulum goes about. By default it is above the body.

---@class PlayAddCartParameters
---@field position? Vector # In the world.

---@class PrefabDeleteParameters
---@field prefab string # Its id.

---@class PrefabMakeParameters
---@field name string # Its id is made from it.
---@field origin? Vector # The point in the world that becomes an instance's position.

---@class PrefabPlaceParameters
---@field prefab string # Its id.
---@field position? Vector # Where the prefab's origin goes.
---@field angle? number # Counter-clockwise.
---@field mirrored? boolean # From left to right, before it is turned.

---@class PrefabRenameParameters
---@field prefab string # Its id, which stays.
---@field name string # The new one.

---@class PropsLayParameters
---@field props Prop[] # Each place gets one of them, at random.
---@field from? Vector # In the world.
---@field to? Vector # In the world.
---@field pattern? "row"|"arc"|"scatter" # Scatter stands them on the ground that is nearest to the drag.
---@field spacing? number # From one to the next.
---@field rise? number # The arc's height, as a share of its span. Negative sags.
---@field followsSlope? boolean # Each leans with the ground or the row. Off, they stay upright.
---@field sizeVariation? number # Each is larger or smaller by up to this much.
---@field flips? boolean # Mirrors about half of them.
---@field seed? integer # Each seed gives other sizes, flips and choices, and always the same ones.
---@field angle? number # Turns each of them.
---@field mirrored? boolean # Mirrors each of them.

---@class Prop
---@field prefab? string # Its id. A prop has this or a file.
---@field file? string # Its path.
---@field foot? number # From its origin down to where it stands.

---@class ShapeGrowParameters
---@field distance? number # How far the outline moves outward.

---@class ShapeRoundCornersParameters
---@field radius? number # Of each corner. It is smaller where the edges are too short.

---@class ShapeSimplifyParameters
---@field tolerance? number # Points that matter less than this are removed.

---The item, joint or sequence with this id.
---@param id string
---@return Body|Joint|Sequence|nil
function project:get(id) end

---The items that fit every key of the query, in the order of their ids.
---@param query? QueryOptions
---@return Body[]
function project:find(query) end

---Selects items, joints, a sequence, or parts of those such as shapes, points, keys and frames. It takes records, ids and lists.
---@param ... any
function project:select(...) end

---The selected items, or else the selected joints.
---@return Body[]
function project:selected() end

---The lower left and the upper right corner around items or shapes, at rest.
---@param ... any
---@return Vector
---@return Vector
function project:bounds(...) end

---Adds a body, or an item of another `kind`, in front of the others. Ids that are left out are made up. Given an item of the project, it adds a copy.
---@param item table|Body
---@return Body
function project:add(item) end

---Removes an entry of any list, or the item with that id. A body's joints go with it.
---@param record any
function project:remove(record) end

---Runs one of the editor's commands on the selection, or first selects what follows the parameters. It gives the id of what the command has made, if that is one thing.
---@param command Command
---@param parameters? table
---@param ... any
---@return string|nil
function project:run(command, parameters, ...) end

---Calls the function, and takes its changes back unless it returns something other than false or nil. It gives what the function returned.
---@param change fun(): any
---@return any
function project:attempt(change) end

---A record, list or point of the project as plain tables, with every default filled in.
---@param value any
---@return any
function boxwright.copy(value) end

---The level as an export format gets it, or nil if it has errors, and then its problems.
---@return Level|nil
---@return Problem[]
function project:bake() end

---Plays the level, and gives the last line of the trace that `boxwright simulate` prints, with all events. `afterStep` gets each step's line.
---@param options? SimulationOptions
---@param afterStep? fun(trace: table)
---@return table
function project:simulate(options, afterStep) end

---Lets the editor play the level by itself, and gives the report that `boxwright explore` prints.
---@param options? ExplorationOptions
---@return table
function project:explore(options) end

---Adds a command to the Scripts menu. Its parameters become a dialog, and `run` gets their values by id.
---@param name string
---@param parameters ParameterOptions[]|table<string, ParameterOptions>
---@param run fun(given: table)
function boxwright.registerCommand(name, parameters, run) end

---Adds a rule. The function reads `project`, and calls `report` for each thing that breaks it.
---@param name string
---@param check fun(report: Report)
function boxwright.registerCheck(name, check) end

---A check gets this function. The subject is a record of the project, or `project` itself.
---@alias Report fun(subject: any, text: string, options?: FindingOptions)

---Adds an export format. The function gets the level as plain tables, with every default filled in, and returns the file's bytes.
---@param name string
---@param write fun(level: Level): string
---@param suffix? string
function boxwright.registerFormat(name, write, suffix) end
