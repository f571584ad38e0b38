# yaml-language-server: $schema=../../schema/disease.json
name: Ehlers-Danlos syndrome
synonyms: [EDS, hypermobile Ehlers-Danlos syndrome, vascular Ehlers-Danlos syndrome, classical Ehlers-Danlos syndrome]
mondo: MONDO:0020066
icd10cm: [Q79.6]
expected: 0.000015
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 6, to: 52}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  family-similar-illness: 8
  family-aneurysm: 5
  family-sudden-death: 3
findings:
  abdominal-hernia: 0.18
  abdominal-pain: 0.28
  anxiety: 0.3
  arterial-aneurysm: 0.1
  atrophic-scars: 0.48
  back-pain: 0.38
  bloating: 0.25
  blue-sclerae: 0.12
  bowel-perforation-seen: 0.02
  bruising: 0.65
  cervical-artery-flap: 0.04
  collagen-3-5-mutation: 0.42
  constipation: 0.25
  course-days: 0.03
  course-hours: 0.04
  course-months: 0.9
  course-weeks: 0.03
  dilated-aortic-root: 0.08
  echo-mitral-prolapse: 0.1
  fatigue: 0.55
  flat-feet: 0.38
  headache: 0.32
  heartburn: 0.25
  high-arched-palate: 0.25
  hyperextensible-skin: 0.62
  joint-crepitus: 0.2
  joint-dislocation-seen: 0.15
  joint-hypermobility: 0.88
  joint-instability: 0.55
  joint-pain: 0.7
  knee-giving-way: 0.22
  knee-pain: 0.35
  menorrhagia: 0.15
  motor-delay: 0.12
  muscle-hematoma: 0.07
  myopia: 0.2
  nausea: 0.2
  neck-pain: 0.3
  orthostatic-intolerance: 0.35
  palpitations: 0.25
  paresthesia: 0.2
  pneumothorax-on-imaging: 0.05
  polyarthralgia: 0.5
  poor-wound-healing: 0.38
  postural-tachycardia: 0.22
  retroperitoneal-hematoma: 0.03
  saccular-arterial-outpouching: 0.09
  scoliosis: 0.32
  shoulder-dislocation-seen: 0.22
  shoulder-pain: 0.3
  stretch-marks: 0.28
  symptoms-since-childhood: 0.68
  thin-skin: 0.42
  varicose-veins: 0.14
  widespread-pain: 0.42
