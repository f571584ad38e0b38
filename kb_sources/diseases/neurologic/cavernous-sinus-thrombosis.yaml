# yaml-language-server: $schema=../../schema/disease.json
name: Cavernous sinus thrombosis
synonyms:
  - septic cavernous sinus thrombosis
  - cavernous sinus thrombophlebitis
  - cavernous sinus clot
mondo: MONDO:0002694
icd10cm: [G08]
expected: 0.000004
ages: {"<15": 1, 15-44: 1.2, 45-64: 1, 65+: 0.8}
usual_ages: {from: 8, to: 72}
urgency: emergency
course: acute
broader: cerebral-venous-sinus-thrombosis
risks:
  chronic-sinusitis: 6
  known-diabetes: 2.5
  known-immunocompromise: 3
  recent-dental-procedure: 5
  recent-respiratory-infection: 3
  recent-skin-infection: 12
findings:
  abduction-deficit: 0.5
  afferent-pupillary-defect: 0.15
  altered-mental-status: 0.35
  anorexia: 0.28
  bilateral-red-eyes: 0.2
  blurred-vision: 0.35
  cavernous-sinus-lesion: 0.9
  cavitating-nodules: 0.08
  cerebral-infarct: 0.14
  chemosis: 0.72
  chills: 0.25
  course-days: 0.7
  course-hours: 0.15
  course-months: 0.01
  course-weeks: 0.14
  csf-pleocytosis: 0.35
  dental-pain: 0.1
  dilated-ophthalmic-vein: 0.6
  dilated-pupil: 0.2
  diplopia: 0.5
  dural-sinus-occlusion: 0.45
  engorged-retinal-veins: 0.2
  eye-movement-pain: 0.35
  eye-pain: 0.5
  eyelid-redness: 0.45
  facial-numbness: 0.25
  facial-pain: 0.3
  facial-swelling: 0.8
  fatigue: 0.36
  fever: 0.8
  headache: 0.85
  hemiparesis: 0.1
  high-crp: 0.88
  high-d-dimer: 0.5
  high-esr: 0.65
  high-eye-pressure: 0.2
  high-fever: 0.35
  hypotension: 0.12
  ill-appearance: 0.4
  jugular-vein-thrombus: 0.14
  lethargy: 0.28
  leukocytosis: 0.8
  malaise: 0.4
  meningeal-enhancement: 0.2
  multiple-cranial-neuropathies: 0.35
  myalgia: 0.13
  nasal-congestion: 0.25
  nausea: 0.3
  neck-stiffness: 0.22
  neutrophilia: 0.72
  ophthalmoplegia: 0.72
  orbital-fat-stranding: 0.35
  papilledema: 0.25
  periorbital-edema: 0.75
  periorbital-headache: 0.45
  photophobia: 0.15
  positive-blood-culture: 0.5
  proptosis: 0.78
  ptosis: 0.62
  purulent-nasal-discharge: 0.18
  red-eye: 0.4
  reduced-corneal-sensation: 0.17
  reduced-visual-acuity: 0.35
  seizure: 0.07
  severe-headache: 0.45
  sinus-opacification: 0.55
  sinus-pain: 0.25
  sluggish-pupils: 0.25
  staphylococcus-aureus: 0.5
  streptococcus-anginosus: 0.14
  sweating: 0.14
  tachycardia: 0.5
  third-nerve-signs: 0.3
  unilateral-eyelid-swelling: 0.45
  unilateral-proptosis: 0.55
  vomiting: 0.25
