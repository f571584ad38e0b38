# yaml-language-server: $schema=../../schema/disease.json
name: Tenosynovial giant cell tumor
synonyms: [giant cell tumor of the tendon sheath, pigmented villonodular synovitis, PVNS, localized nodular tenosynovitis, TGCT of synovium]
mondo: MONDO:0002522
icd10cm: [M12.2]
expected: 0.000018
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.3, 65+: 0.5}
usual_ages: {from: 17, to: 67}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
risks:
  prior-joint-injury: 1.7
findings:
  ankle-pain: 0.09
  ankle-swelling-one-side: 0.08
  bland-cytology: 0.52
  bone-destruction: 0.12
  cd68-positive: 0.82
  circumscribed-mass: 0.55
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.88
  course-weeks: 0.09
  deep-soft-tissue-mass: 0.3
  fdg-avid-lesion: 0.7
  finger-pain: 0.14
  firm-skin-nodule: 0.22
  foamy-histiocytes: 0.68
  foot-swelling: 0.07
  gait-disturbance: 0.14
  hand-swelling: 0.32
  hemarthrosis: 0.2
  hemosiderin-laden-tissue: 0.85
  heterogeneous-mass: 0.35
  hip-pain: 0.06
  joint-effusion: 0.33
  joint-erosions: 0.2
  joint-pain: 0.48
  joint-stiffness: 0.3
  joint-swelling: 0.5
  joint-tenderness: 0.25
  knee-giving-way: 0.08
  knee-locking: 0.13
  knee-pain: 0.33
  knee-swelling: 0.33
  mechanical-joint-pain: 0.3
  mobile-mass: 0.3
  multinucleated-giant-cells: 0.8
  osteoclast-like-giant-cells: 0.85
  painful-mass: 0.2
  painless-mass: 0.52
  paresthesia: 0.05
  periarticular-mass: 0.68
  popliteal-mass: 0.07
  reduced-joint-motion: 0.4
  slow-growing-mass: 0.65
  subcutaneous-nodules: 0.25
  synovial-pannus: 0.35
  wrist-lump: 0.15
