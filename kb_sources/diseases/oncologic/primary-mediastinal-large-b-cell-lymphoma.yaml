# yaml-language-server: $schema=../../schema/disease.json
name: Primary mediastinal large B-cell lymphoma
synonyms: [primary mediastinal B-cell lymphoma, PMBCL, thymic large B-cell lymphoma]
mondo: MONDO:0020323
icd10cm: [C85.2]
expected: 0.000005
ages: {"<15": 0.15, 15-44: 2.2, 45-64: 0.4, 65+: 0.1}
usual_ages: {from: 19, to: 56}
sexes: {male: 1, female: 1.8}
urgency: urgent
course: chronic
broader: diffuse-large-b-cell-lymphoma
causes:
  superior-vena-cava-syndrome: 0.38
  cardiac-tamponade: 0.05
findings:
  anemia: 0.25
  anorexia: 0.22
  anterior-mediastinal-mass: 0.95
  arm-swelling: 0.14
  atelectasis: 0.25
  bcl2-positive: 0.45
  cd20-positive: 0.95
  cd30-positive: 0.75
  chest-pain: 0.5
  chest-tightness: 0.28
  chest-wall-mass: 0.07
  clear-cells: 0.3
  cough: 0.62
  course-days: 0.15
  course-hours: 0.02
  course-months: 0.25
  course-weeks: 0.58
  decreased-breath-sounds: 0.3
  dilated-chest-wall-veins: 0.24
  dry-cough: 0.45
  dysphagia: 0.13
  dyspnea: 0.68
  elevated-hemidiaphragm: 0.1
  exertional-dyspnea: 0.5
  facial-plethora: 0.17
  facial-swelling: 0.32
  fatigue: 0.45
  fdg-avid-lesion: 0.95
  fever: 0.24
  generalized-weakness: 0.2
  headache: 0.1
  heterogeneous-mass: 0.55
  high-crp: 0.55
  high-esr: 0.5
  high-ldh: 0.78
  high-mitotic-activity: 0.75
  hoarseness: 0.11
  infiltrative-mass: 0.2
  jugular-vein-thrombus: 0.15
  jugular-venous-distension: 0.28
  large-b-cell-histology: 0.93
  local-invasion: 0.55
  malaise: 0.16
  neck-mass: 0.14
  night-sweats: 0.32
  orthopnea: 0.22
  pericardial-effusion: 0.38
  pleural-effusion: 0.4
  pruritus: 0.1
  restricted-diffusion: 0.2
  stridor: 0.06
  supraclavicular-lymphadenopathy: 0.27
  svc-obstruction: 0.5
  svc-syndrome: 0.38
  tachycardia: 0.35
  tracheal-narrowing: 0.24
  tumor-necrosis: 0.35
  weight-loss: 0.32
  widened-mediastinum: 0.7
