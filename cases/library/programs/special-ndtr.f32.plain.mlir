// input x: normal 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0.707106769> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %1 = stablehlo.multiply %arg0, %0 : tensor<13xf32>
    %2 = stablehlo.abs %1 : tensor<13xf32>
    %cst_0 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %4 = stablehlo.compare LT, %2, %3, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %5 = chlo.erf %1 : tensor<13xf32> -> tensor<13xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %7 = stablehlo.add %6, %5 : tensor<13xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %9 = stablehlo.compare GT, %1, %8, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %10 = chlo.erfc %2 : tensor<13xf32> -> tensor<13xf32>
    %cst_3 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %12 = stablehlo.subtract %11, %10 : tensor<13xf32>
    %13 = chlo.erfc %2 : tensor<13xf32> -> tensor<13xf32>
    %14 = stablehlo.select %9, %12, %13 : tensor<13xi1>, tensor<13xf32>
    %15 = stablehlo.select %4, %7, %14 : tensor<13xi1>, tensor<13xf32>
    %cst_4 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %17 = stablehlo.multiply %16, %15 : tensor<13xf32>
    return %17 : tensor<13xf32>
  }
}
