# yaml-language-server: $schema=../../schema/disease.json
name: Temporomandibular joint ankylosis
synonyms: [TMJ ankylosis, ankylosis of the temporomandibular joint, bony ankylosis of the jaw]
icd10cm: [M26.61]
expected: 0.000001
ages: {"<15": 2, 15-44: 1.4, 45-64: 0.3, 65+: 0.1}
usual_ages: {from: 4, to: 50}
urgency: routine
course: chronic
broader: temporomandibular-joint-disorder
causes:
  obstructive-sleep-apnea: 0.15
risks:
  known-spondylitis: 4
  recurrent-ear-infections: 4
findings:
  bony-mass: 0.35
  course-months: 0.98
  course-weeks: 0.02
  daytime-sleepiness: 0.08
  dental-calculus: 0.2
  dysarthria: 0.2
  facial-asymmetry: 0.55
  facial-trauma: 0.55
  fall-from-height: 0.22
  fused-jaw-joint: 0.9
  jaw-pain: 0.15
  jaw-swelling: 0.12
  joint-space-narrowing: 0.45
  malocclusion: 0.55
  mandible-fracture-seen: 0.15
  painful-chewing: 0.35
  poor-dentition: 0.45
  progressive-course: 0.55
  reduced-joint-motion: 0.4
  small-chin: 0.55
  snoring: 0.25
  symptoms-since-childhood: 0.45
  tooth-cavity: 0.3
  trismus: 0.95
  underweight: 0.15
  unerupted-tooth: 0.12
