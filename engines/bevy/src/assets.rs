//! Levels, profiles and playbooks as assets. A loader goes by the type of the handle, so any file name will
//! do.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoadError, AssetLoadFailedEvent, AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use sneakpath::guards::Playbook;
use sneakpath::{Level, Profiles};

use crate::SneakError;

/// A level file, with the file of profiles that it names.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct LevelAsset(pub Level);

/// A file of profiles, read over the built-in ones.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct ProfilesAsset(pub Profiles);

/// A playbook file, read over the built-in one.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct PlaybookAsset(pub Playbook);

pub(crate) fn register(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader);
    app.init_asset::<ProfilesAsset>().register_asset_loader(ProfilesLoader);
    app.init_asset::<PlaybookAsset>().register_asset_loader(PlaybookLoader);
    app.add_systems(
        PreUpdate,
        (failures::<LevelAsset>, failures::<ProfilesAsset>, failures::<PlaybookAsset>),
    );
}

/// Bevy has logged these already.
fn failures<A: Asset>(
    mut failed: MessageReader<AssetLoadFailedEvent<A>>,
    mut errors: MessageWriter<SneakError>,
) {
    errors.write_batch(failed.read().map(|failure| {
        let own = match &failure.error {
            AssetLoadError::AssetLoaderError(error) => error.error().downcast_ref::<SneakError>().cloned(),
            _ => None,
        };
        own.unwrap_or_else(|| SneakError::new(&failure.error, "check the path").within(&failure.path))
    }));
}

/// UTF-8, UTF-16 with its mark, or else Windows-1252.
fn decode(bytes: &[u8]) -> String {
    let guess = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    guess.decode(bytes).0.into_owned()
}

fn in_file(path: &AssetPath, error: impl Into<SneakError>) -> SneakError {
    error.into().within(path)
}

async fn read(reader: &mut dyn Reader, path: &AssetPath<'_>) -> Result<String, SneakError> {
    let mut bytes = Vec::new();
    let unread =
        |error| SneakError::new(format!("cannot read the file: {error}"), "check the path").within(path);
    reader.read_to_end(&mut bytes).await.map_err(unread)?;
    Ok(decode(&bytes))
}

async fn level(text: &str, context: &mut LoadContext<'_>) -> Result<Level, SneakError> {
    // The runtime asks for the profiles in the middle of reading, where nothing can be awaited. So a first
    // reading finds out their name.
    let (path, mut named) = (context.path().clone(), None);
    let first = Level::from_toml_with(text, |name| {
        named = Some(name.replace('\\', "/"));
        Ok(Profiles::default())
    });
    let Some(name) = named else { return first.map_err(|error| in_file(&path, error)) };
    let unread = |error: &dyn std::error::Error| {
        let fix = "give `profiles` a path from this file's folder, within the assets";
        SneakError::new(format!("cannot read the profiles \"{name}\": {error}"), fix).within(&path)
    };
    let beside = path.resolve_embed_str(&name).map_err(|error| unread(&error))?;
    // Bevy notes this reading, and loads the level again when that file changes.
    let bytes = context.read_asset_bytes(&beside).await.map_err(|error| unread(&error))?;
    let profiles = Profiles::from_toml(&decode(&bytes)).map_err(|error| in_file(&beside, error))?;
    Level::from_toml_with(text, |_| Ok(profiles)).map_err(|error| in_file(&path, error))
}

macro_rules! loader {
    ($loader:ident, $asset:ident, $extension:literal, |$text:ident, $context:ident| $parse:expr) => {
        #[derive(TypePath)]
        struct $loader;

        impl AssetLoader for $loader {
            type Asset = $asset;
            type Settings = ();
            type Error = SneakError;

            async fn load(
                &self,
                reader: &mut dyn Reader,
                _: &(),
                $context: &mut LoadContext<'_>,
            ) -> Result<$asset, SneakError> {
                let $text = read(reader, $context.path()).await?;
                $parse.map($asset)
            }

            fn extensions(&self) -> &[&str] {
                &[$extension]
            }
        }
    };
}

loader!(LevelLoader, LevelAsset, "level.toml", |text, context| level(&text, context).await);
loader!(ProfilesLoader, ProfilesAsset, "profiles.toml", |text, context| {
    Profiles::from_toml(&text).map_err(|error| in_file(context.path(), error))
});
loader!(PlaybookLoader, PlaybookAsset, "playbook.toml", |text, context| {
    Playbook::from_toml(&text).map_err(|error| in_file(context.path(), error))
});
