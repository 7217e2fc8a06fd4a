//! Output files that are there already, or cannot be made.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::support::{Folder, run};

#[test]
fn a_replaced_file_keeps_its_permissions_and_a_read_only_one_stays() {
    for (mode, code, text) in [(0o600, 0, "cat\n"), (0o664, 0, "cat\n"), (0o444, 1, "old")] {
        let folder = Folder::new();
        let path = folder.write("out", "old");
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        let ran = run(&["lexicon", "export", "-", &path], "cat");
        assert_eq!((ran.code, ran.stderr.contains("read-only")), (Some(code), code == 1));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    }
}

/// The training would take days.
#[test]
fn train_fails_first_if_its_result_has_no_place() {
    let folder = Folder::new();
    let (locked, writable) = (folder.write("locked", "old"), folder.write("writable", "old"));
    fs::set_permissions(&locked, Permissions::from_mode(0o444)).unwrap();
    fs::set_permissions(folder.path(""), Permissions::from_mode(0o555)).unwrap();
    let mut outputs = vec![locked, format!("{writable}/within")];
    // Root may write to any folder.
    if fs::write(folder.path("trial"), "").is_err() {
        outputs.push(writable);
    }
    for output in outputs {
        let said = run(&["train", "--games", "100000000", "--output", &output], "").stderr;
        assert!(said.contains("cannot write it"), "{said}");
    }
    fs::set_permissions(folder.path(""), Permissions::from_mode(0o755)).unwrap();
}
