// input cotangent: normal 0 1
// input x: normal 0 1
// input positions: whole 0 511
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x9x3x10xbf16>, %arg1: tensor<2x9x3x10xbf16>, %arg2: tensor<2x9xi32>) -> (tensor<2x9x3x10xbf16> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.iota dim = 0 : tensor<5xi32>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %2 = stablehlo.multiply %1, %0 : tensor<5xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %4 = stablehlo.add %3, %2 : tensor<5xi32>
    %5 = stablehlo.negate %4 : tensor<5xi32>
    %6 = stablehlo.convert %5 : (tensor<5xi32>) -> tensor<5xf32>
    %cst = stablehlo.constant dense<1.000000e+01> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5xf32>
    %8 = stablehlo.divide %6, %7 : tensor<5xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+04> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<5xf32>
    %10 = stablehlo.power %9, %8 : tensor<5xf32>
    %11 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1] : (tensor<2x9xi32>) -> tensor<2x9x1x1xi32>
    %12 = stablehlo.convert %11 : (tensor<2x9x1x1xi32>) -> tensor<2x9x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %10, dims = [3] : (tensor<5xf32>) -> tensor<1x1x1x5xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2, 3] : (tensor<2x9x1x1xf32>) -> tensor<2x9x1x5xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<2x9x1x5xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<2x9x1x5xf32>
    %17 = stablehlo.cosine %16 : tensor<2x9x1x5xf32>
    %18 = stablehlo.sine %16 : tensor<2x9x1x5xf32>
    %19 = stablehlo.convert %17 : (tensor<2x9x1x5xf32>) -> tensor<2x9x1x5xbf16>
    %20 = stablehlo.convert %18 : (tensor<2x9x1x5xf32>) -> tensor<2x9x1x5xbf16>
    %21 = stablehlo.slice %arg1 [0:2, 0:9, 0:3, 0:10:2] : (tensor<2x9x3x10xbf16>) -> tensor<2x9x3x5xbf16>
    %22 = stablehlo.slice %arg1 [0:2, 0:9, 0:3, 1:10:2] : (tensor<2x9x3x10xbf16>) -> tensor<2x9x3x5xbf16>
    %23 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %24 = stablehlo.multiply %21, %23 : tensor<2x9x3x5xbf16>
    %25 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %26 = stablehlo.multiply %22, %25 : tensor<2x9x3x5xbf16>
    %27 = stablehlo.subtract %24, %26 : tensor<2x9x3x5xbf16>
    %28 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %29 = stablehlo.multiply %22, %28 : tensor<2x9x3x5xbf16>
    %30 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %31 = stablehlo.multiply %21, %30 : tensor<2x9x3x5xbf16>
    %32 = stablehlo.add %29, %31 : tensor<2x9x3x5xbf16>
    %33 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2, 3] : (tensor<2x9x3x5xbf16>) -> tensor<2x9x3x5x1xbf16>
    %34 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<2x9x3x5xbf16>) -> tensor<2x9x3x5x1xbf16>
    %35 = stablehlo.concatenate %33, %34, dim = 4 : (tensor<2x9x3x5x1xbf16>, tensor<2x9x3x5x1xbf16>) -> tensor<2x9x3x5x2xbf16>
    %36 = stablehlo.reshape %35 : (tensor<2x9x3x5x2xbf16>) -> tensor<2x9x3x10xbf16>
    %37 = stablehlo.reshape %arg0 : (tensor<2x9x3x10xbf16>) -> tensor<2x9x3x5x2xbf16>
    %38 = stablehlo.slice %37 [0:2, 0:9, 0:3, 0:5, 0:1] : (tensor<2x9x3x5x2xbf16>) -> tensor<2x9x3x5x1xbf16>
    %39 = stablehlo.reshape %38 : (tensor<2x9x3x5x1xbf16>) -> tensor<2x9x3x5xbf16>
    %40 = stablehlo.slice %37 [0:2, 0:9, 0:3, 0:5, 1:2] : (tensor<2x9x3x5x2xbf16>) -> tensor<2x9x3x5x1xbf16>
    %41 = stablehlo.reshape %40 : (tensor<2x9x3x5x1xbf16>) -> tensor<2x9x3x5xbf16>
    %42 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %43 = stablehlo.multiply %41, %42 : tensor<2x9x3x5xbf16>
    %44 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %45 = stablehlo.multiply %41, %44 : tensor<2x9x3x5xbf16>
    %46 = stablehlo.negate %39 : tensor<2x9x3x5xbf16>
    %47 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %48 = stablehlo.multiply %46, %47 : tensor<2x9x3x5xbf16>
    %49 = stablehlo.add %45, %48 : tensor<2x9x3x5xbf16>
    %50 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xbf16>) -> tensor<2x9x3x5xbf16>
    %51 = stablehlo.multiply %39, %50 : tensor<2x9x3x5xbf16>
    %52 = stablehlo.add %43, %51 : tensor<2x9x3x5xbf16>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %53 = stablehlo.pad %49, %cst_2, low = [0, 0, 0, 1], high = [0, 0, 0, 0], interior = [0, 0, 0, 1] : (tensor<2x9x3x5xbf16>, tensor<bf16>) -> tensor<2x9x3x10xbf16>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %54 = stablehlo.pad %52, %cst_3, low = [0, 0, 0, 0], high = [0, 0, 0, 1], interior = [0, 0, 0, 1] : (tensor<2x9x3x5xbf16>, tensor<bf16>) -> tensor<2x9x3x10xbf16>
    %55 = stablehlo.add %53, %54 : tensor<2x9x3x10xbf16>
    %c_4 = stablehlo.constant dense<false> : tensor<i1>
    %56 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i1>) -> tensor<2x9xi1>
    return %55 : tensor<2x9x3x10xbf16>
  }
}
