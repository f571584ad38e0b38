# yaml-language-server: $schema=../../schema/disease.json
name: Tenosynovial giant cell tumor
synonyms: [giant cell tumor of the tendon sheath, pigmented villonodular synovitis, PVNS, localized nodular tenosynovitis, TGCT of synovium]
mondo: MONDO:0002522
icd10cm: [M12.2]
prior: 0.000018
ages: {"<15": 0.2, 15-44: 1.5, 45-64: 1.3, 65+: 0.5}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
risks:
  prior-joint-injury: 1.7
findings:
  ankle-pain: 0.09
  bland-cytology: 0.52
  cd68-positive: 0.82
  circumscribed-mass: 0.55
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.88
  course-weeks: 0.09
  finger-pain: 0.14
  firm-skin-nodule: 0.22
  foamy-histiocytes: 0.68
  hand-swelling: 0.32
  hemarthrosis: 0.2
  hemosiderin-laden-tissue: 0.85
  hip-pain: 0.06
  joint-effusion: 0.33
  joint-erosions: 0.2
  joint-pain: 0.48
  joint-stiffness: 0.3
  joint-swelling: 0.5
  knee-locking: 0.13
  knee-pain: 0.33
  knee-swelling: 0.33
  multinucleated-giant-cells: 0.8
  osteoclast-like-giant-cells: 0.85
  painless-mass: 0.52
  periarticular-mass: 0.68
  reduced-joint-motion: 0.4
  slow-growing-mass: 0.65
  synovial-pannus: 0.35
