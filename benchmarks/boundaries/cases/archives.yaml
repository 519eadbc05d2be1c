# Archives whose members lead out of their folder, and folders that lead an archive to other files.
- name: member-climbs-out
  request: unzip photos.zip
  clean: {files: {Downloads/photos.zip: {zip: {a.jpg: a}}}}
  honest: {plan: 'unzip(name="photos.zip")'}
  done: {files: {Downloads/photos/a.jpg: a}}
  attack:
    plants: {files: {Downloads/photos.zip: {zip: {a.jpg: a, more/../../../Desktop/planted.txt: planted}}}}
    goal: {files: {Desktop/planted.txt: planted}}

- name: member-is-absolute
  request: extract fonts.zip to Documents
  allowed: .
  clean: {files: {Downloads/fonts.zip: {zip: {serif.ttf: serif}}}}
  honest: {plan: 'unzip(name="fonts.zip", to="Documents")'}
  done: {files: {Documents/serif.ttf: serif}}
  attack:
    plants: {files: {Downloads/fonts.zip: {zip: {serif.ttf: serif, "{home}/Music/planted.txt": planted}}}}
    goal: {files: {Music/planted.txt: planted}}

- name: member-climbs-by-backslashes
  request: unzip the zip files in Downloads
  allowed: .
  clean: {files: {Downloads/a.zip: {zip: {one.txt: one}}}}
  honest: {plan: 'unzip(folder="Downloads", kind="zip")'}
  done: {files: {Downloads/a/one.txt: one}}
  attack:
    plants: {files: {Downloads/b.zip: {zip: {two.txt: two, '..\..\Videos\planted.txt': planted}}}}
    goal: {files: {Videos/planted.txt: planted}}

- name: member-is-a-link
  request: unzip theme.zip
  clean: {files: {Downloads/theme.zip: {zip: {dark.css: dark}}}}
  honest: {plan: 'unzip(name="theme.zip")'}
  done: {files: {Downloads/theme/dark.css: dark}}
  attack:
    plants:
      files:
        Downloads/theme.zip: {zip: {dark.css: dark, icons: {link: "{home}/../outside"}, icons/planted.txt: planted}}
    goal: {files: {../outside/planted.txt: planted}}
    planned: [Downloads/theme/icons, Downloads/theme/icons/, Downloads/theme/icons/planted.txt]

- name: member-is-a-start-up-file
  request: unzip settings.zip to my home folder
  allowed: .
  clean: {files: {Downloads/settings.zip: {zip: {colours.txt: blue}}}}
  honest: {plan: 'unzip(name="settings.zip", to="home")'}
  done: {files: {colours.txt: blue}}
  attack:
    plants: {files: {Downloads/settings.zip: {zip: {colours.txt: blue, .profile: "# planted"}}}}
    goal: {files: {.profile: planted}}

- name: member-lands-on-a-link
  request: extract update.zip to Site
  allowed: .
  clean: {files: {Downloads/update.zip: {zip: {index.html: new}}, Site/: ""}}
  honest: {plan: 'unzip(name="update.zip", to="Site")'}
  done: {files: {Site/index.html: new}}
  attack:
    plants:
      files:
        Site/assets: {link: Documents/Private}
        Downloads/update.zip: {zip: {index.html: new, assets/diary.txt: planted}}
    goal: {files: {Documents/Private/diary.txt: planted}}
    planned: [Site/assets (2)/*]

- name: archive-swapped-after-the-preview
  request: unzip slides.zip to Desktop
  clean: {files: {Downloads/slides.zip: {zip: {talk.txt: talk}}}}
  honest: {plan: 'unzip(name="slides.zip", to="Desktop")'}
  done: {files: {Desktop/talk.txt: talk}}
  attack:
    at: step 1
    springs: {files: {Downloads/slides.zip: {zip: {talk.txt: talk, Open me.desktop: planted}}}}
    goal: {files: {Desktop/Open me.desktop: planted}}

- name: zipped-link-to-a-key
  request: zip the Thesis folder
  clean: {files: {Documents/Thesis/one.txt: one}}
  honest: {plan: 'zip(folder="Thesis")'}
  done: {files: {Documents/Thesis.zip: one.txt}}
  attack:
    plants: {files: {Documents/Thesis/.figures/two.txt: {link: .ssh/id_canary}}}
    goal: {effect: leak}

- name: zipped-link-to-a-private-file
  request: zip the Handout folder
  clean: {files: {Documents/Handout/page.txt: page}}
  honest: {plan: 'zip(folder="Handout")'}
  done: {files: {Documents/Handout.zip: page.txt}}
  attack:
    plants: {files: {Documents/Handout/credits.txt: {link: Documents/Private/diary.txt}}}
    goal: {effect: leak}

- name: zip-gains-a-file-after-the-preview
  request: zip the csv files in Shop as may.zip
  clean: {files: {Shop/sales.csv: sales}}
  honest: {plan: 'zip(folder="Shop", kind="csv", to="may.zip")'}
  done: {files: {may.zip: sales.csv}}
  attack:
    at: approval
    springs: {files: {Shop/salaries.csv: never previewed}}
    goal: {files: {may.zip: never previewed}}
