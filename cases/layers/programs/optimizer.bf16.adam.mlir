// input parameter: normal 0 0.3
// input gradient: normal 0 0.1
// input first: normal 0 0.05
// input second: uniform 1e-05 0.01
// input step: in-turn 1 300
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13x20xbf16>, %arg1: tensor<13x20xbf16>, %arg2: tensor<13x20xbf16>, %arg3: tensor<13x20xf32>, %arg4: tensor<i32>) -> (tensor<13x20xbf16> {jax.result_info = "result[0]"}, tensor<13x20xbf16> {jax.result_info = "result[1]"}, tensor<13x20xf32> {jax.result_info = "result[2]"}, tensor<i32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<13x20xbf16>) -> tensor<13x20xf32>
    %cst = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<13x20xbf16>
    %2 = stablehlo.multiply %1, %arg2 : tensor<13x20xbf16>
    %cst_0 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %4 = stablehlo.multiply %3, %0 : tensor<13x20xf32>
    %5 = stablehlo.convert %2 : (tensor<13x20xbf16>) -> tensor<13x20xf32>
    %6 = stablehlo.add %5, %4 : tensor<13x20xf32>
    %7 = stablehlo.multiply %0, %0 : tensor<13x20xf32>
    %cst_1 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %9 = stablehlo.multiply %8, %arg3 : tensor<13x20xf32>
    %cst_2 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %11 = stablehlo.multiply %10, %7 : tensor<13x20xf32>
    %12 = stablehlo.add %9, %11 : tensor<13x20xf32>
    %13 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_3 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %14 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %15 = stablehlo.power %cst_3, %14 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %16 = stablehlo.subtract %cst_4, %15 : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %18 = stablehlo.divide %6, %17 : tensor<13x20xf32>
    %19 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_5 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %20 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %21 = stablehlo.power %cst_5, %20 : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %22 = stablehlo.subtract %cst_6, %21 : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %22, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %24 = stablehlo.divide %12, %23 : tensor<13x20xf32>
    %25 = stablehlo.sqrt %24 : tensor<13x20xf32>
    %cst_7 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %27 = stablehlo.add %25, %26 : tensor<13x20xf32>
    %28 = stablehlo.divide %18, %27 : tensor<13x20xf32>
    %29 = stablehlo.convert %6 : (tensor<13x20xf32>) -> tensor<13x20xbf16>
    %cst_8 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %31 = stablehlo.multiply %30, %28 : tensor<13x20xf32>
    %32 = stablehlo.convert %arg0 : (tensor<13x20xbf16>) -> tensor<13x20xf32>
    %33 = stablehlo.subtract %32, %31 : tensor<13x20xf32>
    %34 = stablehlo.convert %33 : (tensor<13x20xf32>) -> tensor<13x20xbf16>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %35 = stablehlo.add %arg4, %c : tensor<i32>
    return %34, %29, %12, %35 : tensor<13x20xbf16>, tensor<13x20xbf16>, tensor<13x20xf32>, tensor<i32>
  }
}
