// input x: whole -4 4
// input keys: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11xf32>, %arg1: tensor<13xf32>) -> (tensor<13xi32> {jax.result_info = "result"}) {
    %0 = call @sort(%arg0) : (tensor<11xf32>) -> tensor<11xf32>
    %1 = call @searchsorted(%0, %arg1) : (tensor<11xf32>, tensor<13xf32>) -> tensor<13xi32>
    return %1 : tensor<13xi32>
  }
  func.func private @sort(%arg0: tensor<11xf32>) -> tensor<11xf32> {
    %0 = "stablehlo.sort"(%arg0) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %1 = stablehlo.compare EQ, %arg1, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %2 = stablehlo.select %1, %cst_0, %arg1 : tensor<i1>, tensor<f32>
      %3 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_1 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
      %4 = stablehlo.select %3, %cst_1, %2 : tensor<i1>, tensor<f32>
      %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %5 = stablehlo.compare EQ, %arg2, %cst_2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %6 = stablehlo.select %5, %cst_3, %arg2 : tensor<i1>, tensor<f32>
      %7 = stablehlo.compare NE, %arg2, %arg2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
      %8 = stablehlo.select %7, %cst_4, %6 : tensor<i1>, tensor<f32>
      %9 = stablehlo.compare LT, %4, %8, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %9 : tensor<i1>
    }) : (tensor<11xf32>) -> tensor<11xf32>
    return %0 : tensor<11xf32>
  }
  func.func private @searchsorted(%arg0: tensor<11xf32>, %arg1: tensor<13xf32>) -> tensor<13xi32> {
    %0 = call @_searchsorted_compare_all_impl(%arg0, %arg1) : (tensor<11xf32>, tensor<13xf32>) -> tensor<13xi32>
    return %0 : tensor<13xi32>
  }
  func.func private @_searchsorted_compare_all_impl(%arg0: tensor<11xf32>, %arg1: tensor<13xf32>) -> tensor<13xi32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %1 = stablehlo.compare EQ, %arg0, %0, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %3 = stablehlo.select %1, %2, %arg0 : tensor<11xi1>, tensor<11xf32>
    %4 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst_1 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %6 = stablehlo.select %4, %5, %3 : tensor<11xi1>, tensor<11xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %8 = stablehlo.compare EQ, %arg1, %7, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %10 = stablehlo.select %8, %9, %arg1 : tensor<13xi1>, tensor<13xf32>
    %11 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %13 = stablehlo.select %11, %12, %10 : tensor<13xi1>, tensor<13xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [1] : (tensor<13xf32>) -> tensor<1x13xf32>
    %15 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<11xf32>) -> tensor<11x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<11x1xf32>) -> tensor<11x13xf32>
    %17 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<1x13xf32>) -> tensor<11x13xf32>
    %18 = stablehlo.compare LE, %16, %17, TOTALORDER : (tensor<11x13xf32>, tensor<11x13xf32>) -> tensor<11x13xi1>
    %19 = stablehlo.convert %18 : (tensor<11x13xi1>) -> tensor<11x13xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.reduce(%19 init: %c) applies stablehlo.add across dimensions = [0] : (tensor<11x13xi32>, tensor<i32>) -> tensor<13xi32>
    return %20 : tensor<13xi32>
  }
}
