bladder-calculus-seen:
  name: Stone in the bladder on imaging
  is_a: [urinary-stone-on-imaging]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{intravesical|vesical} {calculus|stone}"
    - "{ultrasound|CT|cystoscopy|radiograph} bladder {stone|calculus}"
    - jackstone

hunner-lesions:
  name: Hunner lesions or glomerulations
  kind: invasive
  background: 0.0001
  wordings:
    - "Hunner {lesion|ulcer}"
    - glomerulations
    - hydrodistension petechial hemorrhages

abnormal-urodynamics:
  name: Abnormal urodynamic study
  kind: costly-test
  background: 0.001
  wordings:
    - "{involuntary|uninhibited} detrusor contractions"
    - "{underactive|acontractile|areflexic|overactive} detrusor"
    - "{low|poor|reduced} bladder compliance"
    - low leak point pressure
    - "urodynamics {dyssynergia|overactivity}"

positive-cough-stress-test:
  name: Urine leak seen on a cough test
  is_a: [stress-incontinence]
  kind: sign
  background: 0.002
  wordings:
    - "positive {cough stress|Bonney|Marshall} test"
    - hypermobile urethra
    - positive Q-tip test

delayed-renal-drainage:
  name: Delayed drainage on a diuretic renogram
  kind: costly-test
  background: 0.0002
  wordings:
    - "{renogram|MAG3|DTPA} {delayed|obstructed|obstructive}"
    - prolonged drainage half-time

upj-narrowing:
  name: Narrowing at the ureteropelvic junction
  kind: costly-test
  background: 0.0002
  wordings:
    - "{narrow|narrowed|kinked} {ureteropelvic|pelviureteric} junction"
    - "crossing vessel {ureter|UPJ|lower pole}"
    - ballooned renal pelvis

urethral-narrowing:
  name: Narrowed urethra on urethrography or endoscopy
  kind: costly-test
  background: 0.0003
  wordings:
    - "{urethrogram|urethroscopy|cystoscopy} {narrowing|stricture}"
    - "narrowed {bulbar|penile|membranous} urethra"
    - pinpoint meatus
    - plateau uroflowmetry
