# yaml-language-server: $schema=../../schema/disease.json
name: Ehlers-Danlos syndrome
synonyms: [EDS, hypermobile Ehlers-Danlos syndrome, vascular Ehlers-Danlos syndrome, classical Ehlers-Danlos syndrome]
mondo: MONDO:0020066
icd10cm: [Q79.6]
prior: 0.000015
ages: {"<15": 0.7, 15-44: 2, 45-64: 0.6, 65+: 0.15}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  family-similar-illness: 8
  family-aneurysm: 5
  family-sudden-death: 3
findings:
  course-months: 0.9
  joint-hypermobility: 0.88
  joint-pain: 0.7
  symptoms-since-childhood: 0.68
  bruising: 0.65
  hyperextensible-skin: 0.62
  fatigue: 0.55
  atrophic-scars: 0.48
  thin-skin: 0.42
  widespread-pain: 0.42
  collagen-3-5-mutation: 0.42
  poor-wound-healing: 0.38
  back-pain: 0.38
  flat-feet: 0.38
  orthostatic-intolerance: 0.35
  scoliosis: 0.32
  headache: 0.32
  stretch-marks: 0.28
  abdominal-pain: 0.28
  high-arched-palate: 0.25
  constipation: 0.25
  shoulder-dislocation-seen: 0.22
  knee-giving-way: 0.22
  postural-tachycardia: 0.22
  abdominal-hernia: 0.18
  varicose-veins: 0.14
  blue-sclerae: 0.12
  echo-mitral-prolapse: 0.1
  saccular-arterial-outpouching: 0.09
  dilated-aortic-root: 0.08
  pneumothorax-on-imaging: 0.05
  course-hours: 0.04
  cervical-artery-flap: 0.04
  course-days: 0.03
  course-weeks: 0.03
