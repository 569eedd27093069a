// input parameter: normal 0 0.3
// input gradient: normal 0 0.1
// input first: normal 0 0.05
// input second: uniform 1e-05 0.01
// input step: in-turn 1 300
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13x20xf32>, %arg1: tensor<13x20xf32>, %arg2: tensor<13x20xf32>, %arg3: tensor<13x20xf32>, %arg4: tensor<i32>) -> (tensor<13x20xf32> {jax.result_info = "result[0]"}, tensor<13x20xf32> {jax.result_info = "result[1]"}, tensor<13x20xf32> {jax.result_info = "result[2]"}, tensor<i32> {jax.result_info = "result[3]"}) {
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %1 = stablehlo.multiply %0, %arg2 : tensor<13x20xf32>
    %cst_0 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %3 = stablehlo.multiply %2, %arg1 : tensor<13x20xf32>
    %4 = stablehlo.add %1, %3 : tensor<13x20xf32>
    %5 = stablehlo.multiply %arg1, %arg1 : tensor<13x20xf32>
    %cst_1 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %7 = stablehlo.multiply %6, %arg3 : tensor<13x20xf32>
    %cst_2 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %9 = stablehlo.multiply %8, %5 : tensor<13x20xf32>
    %10 = stablehlo.add %7, %9 : tensor<13x20xf32>
    %11 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_3 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %12 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %13 = stablehlo.power %cst_3, %12 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %14 = stablehlo.subtract %cst_4, %13 : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %16 = stablehlo.divide %4, %15 : tensor<13x20xf32>
    %17 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %cst_5 = stablehlo.constant dense<9.990000e-01> : tensor<f32>
    %18 = stablehlo.convert %arg4 : (tensor<i32>) -> tensor<f32>
    %19 = stablehlo.power %cst_5, %18 : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %20 = stablehlo.subtract %cst_6, %19 : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %22 = stablehlo.divide %10, %21 : tensor<13x20xf32>
    %23 = stablehlo.sqrt %22 : tensor<13x20xf32>
    %cst_7 = stablehlo.constant dense<9.99999993E-9> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %25 = stablehlo.add %23, %24 : tensor<13x20xf32>
    %26 = stablehlo.divide %16, %25 : tensor<13x20xf32>
    %cst_8 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<13x20xf32>
    %28 = stablehlo.multiply %27, %26 : tensor<13x20xf32>
    %29 = stablehlo.subtract %arg0, %28 : tensor<13x20xf32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %30 = stablehlo.add %arg4, %c : tensor<i32>
    return %29, %4, %10, %30 : tensor<13x20xf32>, tensor<13x20xf32>, tensor<13x20xf32>, tensor<i32>
  }
}
