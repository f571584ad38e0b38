# yaml-language-server: $schema=../../schema/disease.json
name: Hemophilia
synonyms: [Christmas disease, congenital hemophilia, factor IX deficiency, factor VIII deficiency, haemophilia, hemophilia A, hemophilia B]
mondo: MONDO:0018660
icd10cm: [D66, D67]
icd9cm: ["286.0", "286.1"]
expected: 0.00004
ages: {"<15": 2.3, 15-44: 1.2, 45-64: 0.4, 65+: 0.25}
usual_ages: {from: 0.1, to: 32}
sexes: {male: 50, female: 1}
urgency: urgent
course: relapsing
causes:
  acute-compartment-syndrome: 0.01
  intracerebral-hemorrhage: 0.02
  iron-deficiency-anemia: 0.08
  retroperitoneal-hemorrhage: 0.02
  subdural-hematoma: 0.01
risks:
  family-affected-males: 100
  family-bleeding: 90
  family-hemophilia: 900
  family-similar-illness: 5
  head-trauma: 2
  known-bleeding-disorder: 100
  recent-dental-procedure: 10
  recent-surgery: 2
  recent-trauma: 6
  recent-vaccination: 2
findings:
  anemia: 0.17
  ankle-pain: 0.17
  arm-pain: 0.03
  bleeding-since-childhood: 0.6
  bleeding-tendency: 0.88
  blood-transfusion: 0.03
  bruising: 0.76
  cephalohematoma: 0.04
  course-days: 0.25
  course-hours: 0.42
  course-months: 0.27
  course-weeks: 0.06
  elbow-pain: 0.17
  episodic-course: 0.17
  epistaxis: 0.17
  factor-8-inhibitor: 0.1
  flank-pain: 0.03
  gait-disturbance: 0.17
  gi-bleeding: 0.03
  gross-hematuria: 0.1
  gum-bleeding: 0.17
  hemarthrosis: 0.55
  hematuria: 0.17
  hip-pain: 0.03
  hot-joint: 0.25
  intracranial-hemorrhage: 0.03
  irritability: 0.03
  joint-contractures: 0.03
  joint-effusion: 0.17
  joint-pain: 0.42
  joint-space-narrowing: 0.03
  joint-stiffness: 0.15
  joint-swelling: 0.42
  joint-tenderness: 0.17
  knee-pain: 0.42
  knee-swelling: 0.42
  leg-pain: 0.17
  leg-warmth-erythema: 0.03
  limb-swelling: 0.25
  low-factor-8-or-9: 0.95
  mixing-study-corrects: 0.88
  mixing-study-uncorrected: 0.03
  monoarthritis: 0.17
  muscle-atrophy: 0.03
  muscle-hematoma: 0.42
  muscle-swelling: 0.03
  muscle-tenderness: 0.03
  pain-on-passive-motion: 0.17
  pallor: 0.03
  prolonged-bleeding: 0.66
  prolonged-ptt: 0.93
  psoas-collection: 0.04
  puncture-site-oozing: 0.17
  purpura: 0.03
  recurrent-joint-attacks: 0.17
  reduced-joint-motion: 0.42
  retroperitoneal-hematoma: 0.03
  skin-erythema: 0.03
  skin-warmth: 0.03
  symptoms-since-childhood: 0.42
  umbilical-bleeding: 0.03
  unable-to-bear-weight: 0.2
  unilateral-leg-swelling: 0.06
  wound-bleeding: 0.18
